#include "contest/model/state.hpp"

#include <algorithm>

#include "base/yaml.hpp"

namespace xorjudge::contest {
namespace {

Millis millis_from_json(const Json& value) {
    return Millis(value.get<std::int64_t>());
}

ContestProblem stored_problem_from_json(const Json& data) {
    const Json& max_score = member(data, "max_score");
    return {data.at("id"),       data.at("label"),
            data.at("name"),     data.at("color"),
            data.at("rgb"),      millis_from_json(data.at("time_limit")),
            data.at("cases"),    max_score.is_null() ? std::nullopt : std::optional(max_score.get<double>()),
            data.at("data"),     data.at("layout"),
            data.at("inferred"), text_member(data, "content")};
}

template <class Item>
void set_membership(std::set<Item>& set, Item item, bool is_member) {
    set.erase(item);
    if (is_member) set.insert(std::move(item));
}

// The items are in the order of their ids. Null if there is none.
auto* find_by_id(auto& items, std::size_t id) {
    const auto found = std::ranges::lower_bound(items, id, {}, [](const auto& item) { return item.id; });
    return found != items.end() && found->id == id ? &*found : nullptr;
}

auto& get_by_id(auto& items, std::size_t id) {
    auto* found = find_by_id(items, id);
    if (found == nullptr) throw std::out_of_range("the contest's log has nothing with the id " + std::to_string(id));
    return *found;
}

std::size_t next_id(const auto& items, std::size_t min_id) {
    return items.empty() ? min_id : std::max(items.back().id + 1, min_id);
}

std::size_t parse_id(std::string_view text) {
    return static_cast<std::size_t>(parse_integer(text).value_or(0));
}

}  // namespace

Json to_stored(const ContestProblem& problem) {
    return {{"id", problem.id},
            {"label", problem.label},
            {"name", problem.name},
            {"color", problem.color},
            {"rgb", problem.rgb},
            {"time_limit", problem.time_limit.count()},
            {"cases", problem.test_case_count},
            {"max_score", or_null(problem.max_score)},
            {"data", problem.data_digest},
            {"layout", problem.subtasks_digest},
            {"inferred", problem.is_time_limit_inferred},
            {"content", problem.content_digest}};
}

Json to_stored(const JudgingResult& result) {
    return {{"round", result.round},
            {"verdict", to_string(result.verdict)},
            {"score", result.score},
            {"subtasks", result.subtasks},
            {"partial", result.is_partial},
            {"began", to_stored(result.started)},
            {"edition", result.problem_version},
            {"layout", result.subtasks_digest}};
}

Role Account::role() const {
    return type == "team" ? Role::team : type == "admin" || type == "judge" ? Role::jury : Role::staff;
}

void ContestState::apply(const Event& event) {
    if (event_count++ == 0) created_at = event.time;
    last_event_at = event.time;
    if (phases_at(event.time).frozen) froze_at_ = rules.freezes_at;
    const std::string& kind = event.kind;
    const Json& data = event.data;
    const auto text = [&](const char* key) { return text_member(data, key); };
    if (kind == "submission") {
        apply_submission(event);
    } else if (kind == "result") {
        apply_result(event);
    } else if (kind == "settings") {
        apply_settings(event);
    } else if (kind == "problems") {
        problems.clear();
        for (const Json& problem : data.at("list")) problems.push_back(stored_problem_from_json(problem));
    } else if (kind == "languages") {
        languages.clear();
        for (const Json& one : data.at("list"))
            languages.push_back({one.at("id"), one.at("name"), one.at("extensions").get<Strings>()});
    } else if (kind == "team") {
        apply_team(event);
    } else if (kind == "account") {
        accounts[text("username")] = {text("id"), text("username"), text("type"), text("team"), event.actor.empty()};
    } else if (kind == "remove-account") {
        accounts.erase(text("username"));
    } else if (kind == "remove-team") {
        teams.erase(text("team"));
    } else if (kind == "disqualify") {
        teams.at(text("team")).is_disqualified = data.at("on");
    } else if (kind == "own-start") {
        teams.at(text("team")).virtual_start = event.time;
    } else if (kind == "ignore") {
        mutable_submission(data.at("submission")).is_ignored = data.at("on");
    } else if (kind == "late") {
        for (const Json& id : data.at("submissions")) mutable_submission(id).is_late = data.at("on");
    } else if (kind == "repeat") {
        const Submission& first = submission(data.at("submission"));
        submission_keys[{first.team, text("key")}] = first.id;
    } else if (kind == "restore") {
        min_new_id_ = data.at("least_id");
        restored_at = event.time;
    } else if (kind == "pause") {
        set_membership(paused_problems, text("problem"), data.at("on"));
    } else if (kind == "balloon") {
        set_membership(delivered_balloons, {text("team"), text("problem")}, data.at("on"));
    } else if (kind == "clarification") {
        clarifications.push_back({next_id(clarifications, min_new_id_), text("from"), text("to"), data.at("reply_to"),
                                  text("problem"), text("text"), event.time});
    } else if (kind.ends_with("rejudge")) {
        apply_rejudging(event);
    } else if (kind == "freeze") {
        rules.freezes_at = froze_at_ = contest_time(event.time);
    } else if (kind == "unfreeze") {
        froze_at_.reset();
        schedule_freeze(event.time, false);
    } else if (kind == "thaw") {
        thawed_ = event.time;
    } else if (kind == "finalize") {
        finalized_ = event.time;
    }
}

void ContestState::apply_settings(const Event& event) {
    if (event.actor.empty()) config_settings.update(event.data);
    settings_.update(event.data);
    const Json& start = member(settings_, "start");

    const auto earlier_start = rules.start;
    rules = {.id = settings_.at("id"),
             .name = settings_.at("name"),
             .formal_name = settings_.at("formal_name"),
             .zone = settings_.at("zone"),
             .start = start.is_null() ? std::nullopt : std::optional(Time(millis_from_json(start))),
             .duration = millis_from_json(settings_.at("duration")),
             .freezes_at = rules.freezes_at,
             .penalty = millis_from_json(settings_.at("penalty")),
             .scoring = settings_.at("scoring"),
             .is_virtual = settings_.at("virtual")};
    if (rules.start != earlier_start) {
        thawed_ = finalized_ = std::nullopt;
        froze_at_.reset();
    }
    if (event.data.contains("start") || event.data.contains("duration") || event.data.contains("freeze"))
        schedule_freeze(event.time, true);
    if (phases_at(event.time).ended) return;
    for (auto& [id, team] : teams) team.is_guest = false;
}

// A freeze never reaches back over verdicts that the public has seen.
void ContestState::schedule_freeze(Time now, bool may_begin_now) {
    const Json& length = member(settings_, "freeze");
    rules.freezes_at = froze_at_ ? std::optional(std::min(*froze_at_, rules.duration)) : std::nullopt;
    if (froze_at_ || length.is_null()) return;
    const Millis planned = std::max(rules.duration - millis_from_json(length), Millis::zero());
    const Millis elapsed = contest_time(now);
    if (planned >= elapsed || (may_begin_now && submissions.empty())) {
        rules.freezes_at = planned;
    } else if (may_begin_now && elapsed + Millis(1) < rules.duration) {
        rules.freezes_at = elapsed;
    }
}

void ContestState::apply_team(const Event& event) {
    const std::string id = event.data.at("team");
    const auto [place, is_new] = teams.try_emplace(id);
    Team& team = place->second;
    static_cast<Contestant&>(team) = {id, event.data.at("name"), event.data.at("organization")};
    team.is_hidden = event.data.at("hidden");
    if (is_new) team.is_guest = phases_at(event.time).ended && !submissions.empty();
}

void ContestState::apply_submission(const Event& event) {
    const Json& data = event.data;
    const Submission& added = submissions.emplace_back(Submission{.id = next_submission_id(),
                                                                  .team = data.at("team"),
                                                                  .problem = data.at("problem"),
                                                                  .language = data.at("language"),
                                                                  .entry_point = data.at("entry_point"),
                                                                  .time = event.time,
                                                                  .digest = text_member(data, "digest")});
    teams.at(added.team).submissions.push_back(added.id);
    if (data.contains("key")) submission_keys[{added.team, text_member(data, "key")}] = added.id;
}

void ContestState::apply_result(const Event& event) {
    const Json& data = event.data;
    const std::size_t id = data.at("submission");
    if (!is_awaiting_result(id, data.at("round"))) return;
    Submission& submission = mutable_submission(id);
    submission.awaits_result = false;
    (submission.result ? submission.proposed : submission.result) =
        JudgingResult{submission.round,   parse_verdict(text_member(data, "verdict")).value_or(Verdict::JE),
                      data.at("score"),   data.at("subtasks").get<Subtasks>(),
                      data.at("partial"), Time(millis_from_json(data.at("began"))),
                      event.time,         data.at("edition"),
                      data.at("layout")};
}

void ContestState::apply_rejudging(const Event& event) {
    const bool opens = event.kind == "rejudge";
    const auto chosen = event.data.at("submissions").get<std::vector<std::size_t>>();
    rejudging = opens ? chosen : std::vector<std::size_t>{};
    for (const std::size_t id : chosen) {
        Submission& submission = mutable_submission(id);
        if (event.kind == "apply-rejudge" && submission.proposed) submission.result = submission.proposed;
        submission.proposed.reset();
        submission.round += opens ? 1 : 0;
        submission.awaits_result = opens || !submission.result;
    }
}

Phases ContestState::phases_at(Time now) const {
    const auto once = [&](std::optional<Millis> offset) {
        return rules.start && offset && now >= *rules.start + *offset ? std::optional(*rules.start + *offset)
                                                                      : std::nullopt;
    };
    // With no shared start, it is finalizing that ends it and makes it public.
    if (!rules.start && finalized_ && now >= *finalized_)
        return {.started = created_at, .ended = finalized_, .finalized = finalized_};
    return {once(Millis::zero()), once(rules.freezes_at), once(rules.duration), thawed_, finalized_};
}

const Team* ContestState::find_team(const std::string& id) const {
    const auto found = teams.find(id);
    return found != teams.end() ? &found->second : nullptr;
}

const ContestProblem* ContestState::find_problem(const std::string& id) const {
    const auto found = std::ranges::find(problems, id, &ContestProblem::id);
    return found != problems.end() ? &*found : nullptr;
}

const Submission* ContestState::find_submission(std::string_view id) const {
    return find_by_id(submissions, parse_id(id));
}

const Clarification* ContestState::find_clarification(std::string_view id) const {
    return find_by_id(clarifications, parse_id(id));
}

const Submission& ContestState::submission(std::size_t id) const {
    return get_by_id(submissions, id);
}

Submission& ContestState::mutable_submission(std::size_t id) {
    return get_by_id(submissions, id);
}

const Clarification& ContestState::clarification(std::size_t id) const {
    return get_by_id(clarifications, id);
}

std::size_t ContestState::next_submission_id() const {
    return next_id(submissions, min_new_id_);
}

bool ContestState::is_awaiting_result(std::size_t id, int round) const {
    const Submission* found = find_by_id(submissions, id);
    return found != nullptr && found->awaits_result && found->round == round;
}

Participation ContestState::participation(const Submission& submission) const {
    if (submission.is_late) return Participation::practice;
    const auto is_within = [&](const std::optional<Time>& start) {
        return start && submission.time >= *start && submission.time < *start + rules.duration;
    };
    if (is_within(rules.start)) return Participation::official;
    return is_within(teams.at(submission.team).virtual_start) ? Participation::virtual_contest
                                                              : Participation::practice;
}

Millis ContestState::contest_time(Time time, const std::string& team) const {
    const Team* own = find_team(team);
    return time - rules.start.value_or(own != nullptr ? own->virtual_start.value_or(time) : time);
}

}  // namespace xorjudge::contest
