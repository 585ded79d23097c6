#include "contest/model/state.hpp"

#include <algorithm>

#include "base/yaml.hpp"

namespace xorjudge::contest {
namespace {

Span span_in(const Json& value) {
    return Span(value.get<std::int64_t>());
}

Task task_in(const Json& data) {
    const Json& most = member(data, "max_score");
    return {data.at("id"),       data.at("label"),
            data.at("name"),     data.at("color"),
            data.at("rgb"),      span_in(data.at("time_limit")),
            data.at("cases"),    most.is_null() ? std::nullopt : std::optional(most.get<double>()),
            data.at("data"),     data.at("layout"),
            data.at("inferred"), text_member(data, "content")};
}

template <class Item>
void set_membership(std::set<Item>& set, Item item, bool is_member) {
    set.erase(item);
    if (is_member) set.insert(std::move(item));
}

// The items are in the order of their ids. Null if there is none.
auto* find_numbered(auto& items, std::size_t id) {
    const auto found = std::ranges::lower_bound(items, id, {}, [](const auto& item) { return item.id; });
    return found != items.end() && found->id == id ? &*found : nullptr;
}

auto& numbered(auto& items, std::size_t id) {
    auto* found = find_numbered(items, id);
    if (found == nullptr) throw std::out_of_range("the contest's log has nothing with the id " + std::to_string(id));
    return *found;
}

std::size_t next_id(const auto& items, std::size_t least) {
    return items.empty() ? least : std::max(items.back().id + 1, least);
}

std::size_t id_in_text(std::string_view text) {
    return static_cast<std::size_t>(parse_integer(text).value_or(0));
}

}  // namespace

Json stored(const Task& task) {
    return {{"id", task.id},
            {"label", task.label},
            {"name", task.name},
            {"color", task.color},
            {"rgb", task.rgb},
            {"time_limit", task.time_limit.count()},
            {"cases", task.cases},
            {"max_score", or_null(task.max_score)},
            {"data", task.data},
            {"layout", task.layout},
            {"inferred", task.is_limit_inferred},
            {"content", task.content}};
}

Json stored(const Result& result) {
    return {{"round", result.round},        {"verdict", name_of(result.verdict)},
            {"score", result.score},        {"subtasks", result.subtasks},
            {"partial", result.is_partial}, {"began", stored(result.began)},
            {"edition", result.edition},    {"layout", result.layout}};
}

Role Account::role() const {
    return type == "team" ? Role::team : type == "admin" || type == "judge" ? Role::jury : Role::staff;
}

void History::apply(const Entry& entry) {
    if (entries++ == 0) created = entry.time;
    latest = entry.time;
    if (phases_at(entry.time).frozen) froze_at_ = rules.freezes_at;
    const std::string& kind = entry.kind;
    const Json& data = entry.data;
    const auto text = [&](const char* key) { return text_member(data, key); };
    if (kind == "submission") {
        apply_submission(entry);
    } else if (kind == "result") {
        apply_result(entry);
    } else if (kind == "settings") {
        apply_settings(entry);
    } else if (kind == "problems") {
        tasks.clear();
        for (const Json& task : data.at("list")) tasks.push_back(task_in(task));
    } else if (kind == "languages") {
        languages.clear();
        for (const Json& one : data.at("list"))
            languages.push_back({one.at("id"), one.at("name"), one.at("extensions").get<Words>()});
    } else if (kind == "team") {
        apply_team(entry);
    } else if (kind == "account") {
        accounts[text("username")] = {text("id"), text("username"), text("type"), text("team"), entry.actor.empty()};
    } else if (kind == "remove-account") {
        accounts.erase(text("username"));
    } else if (kind == "remove-team") {
        teams.erase(text("team"));
    } else if (kind == "disqualify") {
        teams.at(text("team")).is_disqualified = data.at("on");
    } else if (kind == "own-start") {
        teams.at(text("team")).own_start = entry.time;
    } else if (kind == "ignore") {
        change_submission(data.at("submission")).is_ignored = data.at("on");
    } else if (kind == "late") {
        for (const Json& id : data.at("submissions")) change_submission(id).is_late = data.at("on");
    } else if (kind == "repeat") {
        const Submission& first = submission(data.at("submission"));
        submission_keys[{first.team, text("key")}] = first.id;
    } else if (kind == "restore") {
        least_new_id_ = data.at("least_id");
        restored = entry.time;
    } else if (kind == "pause") {
        set_membership(paused, text("problem"), data.at("on"));
    } else if (kind == "balloon") {
        set_membership(delivered, {text("team"), text("problem")}, data.at("on"));
    } else if (kind == "clarification") {
        clarifications.push_back({next_id(clarifications, least_new_id_), text("from"), text("to"), data.at("reply_to"),
                                  text("problem"), text("text"), entry.time});
    } else if (kind.ends_with("rejudge")) {
        apply_rejudging(entry);
    } else if (kind == "freeze") {
        rules.freezes_at = froze_at_ = contest_time(entry.time);
    } else if (kind == "unfreeze") {
        froze_at_.reset();
        schedule_freeze(entry.time, false);
    } else if (kind == "thaw") {
        thawed_ = entry.time;
    } else if (kind == "finalize") {
        finalized_ = entry.time;
    }
}

void History::apply_settings(const Entry& entry) {
    if (entry.actor.empty()) filed_settings.update(entry.data);
    settings_.update(entry.data);
    const Json& start = member(settings_, "start");

    const auto earlier_start = rules.start;
    rules = {.id = settings_.at("id"),
             .name = settings_.at("name"),
             .formal_name = settings_.at("formal_name"),
             .zone = settings_.at("zone"),
             .start = start.is_null() ? std::nullopt : std::optional(Time(span_in(start))),
             .duration = span_in(settings_.at("duration")),
             .freezes_at = rules.freezes_at,
             .penalty = span_in(settings_.at("penalty")),
             .scoring = settings_.at("scoring"),
             .is_virtual = settings_.at("virtual")};
    if (rules.start != earlier_start) {
        thawed_ = finalized_ = std::nullopt;
        froze_at_.reset();
    }
    if (entry.data.contains("start") || entry.data.contains("duration") || entry.data.contains("freeze"))
        schedule_freeze(entry.time, true);
    if (phases_at(entry.time).ended) return;
    for (auto& [id, team] : teams) team.is_guest = false;
}

// A freeze never reaches back over verdicts that the public has seen.
void History::schedule_freeze(Time now, bool may_begin_now) {
    const Json& length = member(settings_, "freeze");
    rules.freezes_at = froze_at_ ? std::optional(std::min(*froze_at_, rules.duration)) : std::nullopt;
    if (froze_at_ || length.is_null()) return;
    const Span planned = std::max(rules.duration - span_in(length), Span::zero());
    const Span elapsed = contest_time(now);
    if (planned >= elapsed || (may_begin_now && submissions.empty())) {
        rules.freezes_at = planned;
    } else if (may_begin_now && elapsed + Span(1) < rules.duration) {
        rules.freezes_at = elapsed;
    }
}

void History::apply_team(const Entry& entry) {
    const std::string id = entry.data.at("team");
    const auto [place, is_new] = teams.try_emplace(id);
    Team& team = place->second;
    static_cast<Contestant&>(team) = {id, entry.data.at("name"), entry.data.at("organization")};
    team.is_hidden = entry.data.at("hidden");
    if (is_new) team.is_guest = phases_at(entry.time).ended && !submissions.empty();
}

void History::apply_submission(const Entry& entry) {
    const Json& data = entry.data;
    const Submission& added = submissions.emplace_back(Submission{.id = next_submission_id(),
                                                                  .team = data.at("team"),
                                                                  .task = data.at("problem"),
                                                                  .language = data.at("language"),
                                                                  .entry_point = data.at("entry_point"),
                                                                  .time = entry.time,
                                                                  .digest = text_member(data, "digest")});
    teams.at(added.team).submissions.push_back(added.id);
    if (data.contains("key")) submission_keys[{added.team, text_member(data, "key")}] = added.id;
}

void History::apply_result(const Entry& entry) {
    const Json& data = entry.data;
    const std::size_t id = data.at("submission");
    if (!awaits(id, data.at("round"))) return;
    Submission& submission = change_submission(id);
    submission.is_awaited = false;
    (submission.result ? submission.proposed : submission.result) =
        Result{submission.round,   verdict_named(text_member(data, "verdict")).value_or(Verdict::JE),
               data.at("score"),   data.at("subtasks").get<Subtasks>(),
               data.at("partial"), Time(span_in(data.at("began"))),
               entry.time,         data.at("edition"),
               data.at("layout")};
}

void History::apply_rejudging(const Entry& entry) {
    const bool opens = entry.kind == "rejudge";
    const auto chosen = entry.data.at("submissions").get<std::vector<std::size_t>>();
    rejudging = opens ? chosen : std::vector<std::size_t>{};
    for (const std::size_t id : chosen) {
        Submission& submission = change_submission(id);
        if (entry.kind == "apply-rejudge" && submission.proposed) submission.result = submission.proposed;
        submission.proposed.reset();
        submission.round += opens ? 1 : 0;
        submission.is_awaited = opens || !submission.result;
    }
}

Phases History::phases_at(Time now) const {
    const auto once = [&](std::optional<Span> offset) {
        return rules.start && offset && now >= *rules.start + *offset ? std::optional(*rules.start + *offset)
                                                                      : std::nullopt;
    };
    // With no shared start, it is finalizing that ends it and makes it public.
    if (!rules.start && finalized_ && now >= *finalized_)
        return {.started = created, .ended = finalized_, .finalized = finalized_};
    return {once(Span::zero()), once(rules.freezes_at), once(rules.duration), thawed_, finalized_};
}

const Team* History::find_team(const std::string& id) const {
    const auto found = teams.find(id);
    return found != teams.end() ? &found->second : nullptr;
}

const Task* History::find_task(const std::string& id) const {
    const auto found = std::ranges::find(tasks, id, &Task::id);
    return found != tasks.end() ? &*found : nullptr;
}

const Submission* History::find_submission(std::string_view id) const {
    return find_numbered(submissions, id_in_text(id));
}

const Clarification* History::find_clarification(std::string_view id) const {
    return find_numbered(clarifications, id_in_text(id));
}

const Submission& History::submission(std::size_t id) const {
    return numbered(submissions, id);
}

Submission& History::change_submission(std::size_t id) {
    return numbered(submissions, id);
}

const Clarification& History::clarification(std::size_t id) const {
    return numbered(clarifications, id);
}

std::size_t History::next_submission_id() const {
    return next_id(submissions, least_new_id_);
}

bool History::awaits(std::size_t id, int round) const {
    const Submission* found = find_numbered(submissions, id);
    return found != nullptr && found->is_awaited && found->round == round;
}

Footing History::footing_of(const Submission& submission) const {
    if (submission.is_late) return Footing::practice;
    const auto is_within = [&](const std::optional<Time>& start) {
        return start && submission.time >= *start && submission.time < *start + rules.duration;
    };
    if (is_within(rules.start)) return Footing::official;
    return is_within(teams.at(submission.team).own_start) ? Footing::own_clock : Footing::practice;
}

Span History::contest_time(Time time, const std::string& team) const {
    const Team* own = find_team(team);
    return time - rules.start.value_or(own != nullptr ? own->own_start.value_or(time) : time);
}

}  // namespace xorjudge::contest
