#include <fmt/core.h>

#include <algorithm>

#include "contest/model/commands.hpp"
#include "contest/model/outstanding.hpp"
#include "contest/config/contest_config.hpp"

namespace xorjudge::contest {
namespace {

void allow_if(bool holds, const std::string& why) {
    if (!holds) throw Refusal(403, why);
}

bool is_on(const Json& request) {
    if (!member(request, "on").is_boolean()) throw UsageError("'on' must be true or false");
    return request.at("on");
}

std::string known_team(const History& history, const Json& request) {
    std::string id = text_member(request, "team", true);
    if (history.find_team(id) == nullptr) throw Refusal(404, "there is no such team");
    return id;
}

std::string known_task(const History& history, const Json& request) {
    std::string id = text_member(request, "problem", true);
    if (history.find_task(id) == nullptr) throw Refusal(404, "there is no such problem");
    return id;
}

using Entries = std::vector<Entry>;

class Ruling {
public:
    Ruling(const History& history, const Json& request, Time now)
        : history_(history), rules_(history.rules), phases_(history.phases_at(now)), request_(request), now_(now) {}

    Entries start() const { return start_at(now_); }

    Entries schedule() const {
        const std::string text = text_member(request_, "start_time");
        const auto time = text.empty() ? std::nullopt : std::optional(parse_time(text, rules_.zone));
        allow_if(!time || *time > now_, "that time has passed");
        return start_at(time);
    }

    Entries extend() const {
        const Span duration = rules_.duration + parse_span(text_member(request_, "by", true));
        const std::string objection = objection_to_duration(history_, duration, now_);
        allow_if(objection.empty(), objection);
        const Json& previewed = member(request_, "previewed_duration");
        if (!previewed.is_null() && previewed != rules_.duration.count())
            throw Refusal(409, "the contest's length has changed meanwhile; look at it, and try again");
        return settings_entries(history_, {{"duration", duration.count()}}, now_);
    }

    Entries count_late() const {
        allow_if(!phases_.finalized, "the results are final");
        std::vector<std::size_t> late;
        for (const Submission& one : history_.submissions) {
            if (one.is_late) late.push_back(one.id);
        }
        allow_if(!late.empty(), "nothing was sent between an end and an extension");
        return {Entry{"late", {{"submissions", late}, {"on", false}}}};
    }

    Entries end() const {
        require_running();
        return {Entry{"settings", {{"duration", (now_ - *phases_.started + Span(1)).count()}}}};
    }

    Entries freeze() const {
        require_running();
        allow_if(!phases_.frozen, "the board is frozen already");
        return {Entry{"freeze"}};
    }

    Entries thaw() const {
        allow_if(phases_.is_frozen(), "the board is not frozen");
        return {Entry{phases_.ended ? "thaw" : "unfreeze"}};
    }

    Entries finalize() const {
        allow_if(!phases_.finalized, "the results are final already");
        allow_if(phases_.ended || (rules_.is_virtual && !rules_.start), "the contest has not ended");
        Outstanding outstanding = outstanding_in(history_, now_);
        if (member(request_, "keep_outdated") == true) outstanding.outdated.clear();
        const Words obstacles = outstanding_sentences(history_, outstanding);
        allow_if(obstacles.empty(), "the results cannot be final yet. " + join(obstacles, " "));
        if (phases_.is_frozen() && member(request_, "keep_frozen") != true) return {Entry{"thaw"}, Entry{"finalize"}};
        return {Entry{"finalize"}};
    }

    Entries ignore() const {
        const Submission* submission = history_.find_submission(text_member(request_, "submission", true));
        if (submission == nullptr) throw Refusal(404, "there is no such submission");
        allow_if(may_change(*submission), "the results are final");
        return {Entry{"ignore", {{"submission", submission->id}, {"on", is_on(request_)}}}};
    }

    Entries disqualify() const {
        allow_if(!phases_.finalized, "the results are final");
        return {Entry{"disqualify", {{"team", known_team(history_, request_)}, {"on", is_on(request_)}}}};
    }

    Entries pause() const {
        return {Entry{"pause", {{"problem", known_task(history_, request_)}, {"on", is_on(request_)}}}};
    }

    Entries rejudge() const {
        allow_if(history_.rejudging.empty(), "apply or cancel the open rejudging first");
        if (!text_member(request_, "problem").empty()) known_task(history_, request_);
        std::vector<std::size_t> chosen;
        for (const Submission& one : history_.submissions) {
            if (history_.find_task(one.task) != nullptr && may_change(one) && matches_filter(history_, one, request_))
                chosen.push_back(one.id);
        }
        allow_if(!chosen.empty(), phases_.finalized ? "the results are final" : "no submission fits that filter");
        return {Entry{"rejudge", {{"submissions", chosen}}}};
    }

    Entries apply_rejudge() const {
        const auto waiting = std::ranges::count_if(history_.rejudging, [&](std::size_t id) {
            return history_.submission(id).is_awaited && history_.find_task(history_.submission(id).task) != nullptr;
        });
        allow_if(waiting == 0,
                 fmt::format("still to be judged: {}{}", waiting,
                             history_.paused.empty() ? "" : "; a paused problem's wait until it is resumed"));
        return close_rejudging("apply-rejudge");
    }

    Entries cancel_rejudge() const { return close_rejudging("cancel-rejudge"); }

private:
    void require_running() const { allow_if(phases_.started && !phases_.ended, "the contest is not running"); }
    bool may_change(const Submission& submission) const {
        return !phases_.finalized || history_.footing_of(submission) != history_.ranked_footing();
    }

    Entries start_at(std::optional<Time> time) const {
        allow_if(!phases_.started, "the contest has started");
        allow_if(history_.submissions.empty(), "teams have submitted on their own clocks");
        allow_if(rules_.start || !rules_.is_virtual,
                 "each team starts this contest for itself; for a shared start, set start_time in contest.yaml");
        return {Entry{"settings", {{"start", time ? Json(stored(*time)) : Json()}}}};
    }

    Entries close_rejudging(const char* kind) const {
        allow_if(!history_.rejudging.empty(), "no rejudging is open");
        return {Entry{kind, {{"submissions", history_.rejudging}}}};
    }

    const History& history_;
    const Rules& rules_;
    Phases phases_;
    const Json& request_;
    Time now_;
};

}  // namespace

std::vector<Entry> decide_action(const History& history, const std::string& action, const Json& request, Time now) {
    const std::map<std::string, Entries (Ruling::*)() const> actions{{"start", &Ruling::start},
                                                                     {"schedule", &Ruling::schedule},
                                                                     {"extend", &Ruling::extend},
                                                                     {"count-late", &Ruling::count_late},
                                                                     {"end", &Ruling::end},
                                                                     {"freeze", &Ruling::freeze},
                                                                     {"thaw", &Ruling::thaw},
                                                                     {"finalize", &Ruling::finalize},
                                                                     {"ignore", &Ruling::ignore},
                                                                     {"disqualify", &Ruling::disqualify},
                                                                     {"pause", &Ruling::pause},
                                                                     {"rejudge", &Ruling::rejudge},
                                                                     {"apply-rejudge", &Ruling::apply_rejudge},
                                                                     {"cancel-rejudge", &Ruling::cancel_rejudge}};
    const auto found = actions.find(action);
    if (found == actions.end()) throw Refusal(404, "there is no such action");
    return (Ruling(history, request, now).*found->second)();
}

std::string objection_to_duration(const History& history, Span duration, Time now) {
    const Phases phases = history.phases_at(now);
    if (phases.thawed || phases.finalized) return "the results are out";
    if (history.rules.start &&
        std::ranges::any_of(history.teams, [](const auto& team) { return team.second.own_start.has_value(); }))
        return "teams have begun to take it virtually";
    if (duration <= Span::zero() || duration > longest_contest) return "a contest lasts from a moment to 366 days";
    return duration < history.rules.duration && phases.started && *phases.started + duration <= now
               ? "that end has passed"
               : "";
}

std::vector<Entry> settings_entries(const History& history, const Json& changes, Time now) {
    const Entry settings{"settings", changes, now};
    if (!changes.contains("duration") || history.submissions.empty()) return {settings};
    History changed = history;
    changed.apply(settings);
    std::vector<std::size_t> late;
    for (const Submission& one : history.submissions) {
        if (history.footing_of(one) == Footing::practice && changed.footing_of(one) != Footing::practice)
            late.push_back(one.id);
    }
    if (late.empty()) return {settings};
    // In this order, so that the feed never shows them as counted.
    return {{"late", {{"submissions", late}, {"on", true}}}, settings};
}

Entry decide_balloon(const History& history, const Json& request) {
    return {
        "balloon",
        {{"team", known_team(history, request)}, {"problem", known_task(history, request)}, {"on", is_on(request)}}};
}

bool is_outdated(const History& history, const Submission& submission) {
    const Task* task = history.find_task(submission.task);
    return submission.result && task != nullptr && submission.result->edition != task->edition();
}

bool matches_filter(const History& history, const Submission& submission, const Json& filter) {
    if (!filter.is_object()) throw UsageError("a filter is a JSON object");
    const std::string_view verdict = submission.result ? name_of(submission.result->verdict) : "pending";
    const auto entries = filter.items();
    return std::all_of(entries.begin(), entries.end(), [&](const auto& entry) {
        const std::string& key = entry.key();
        const std::string wanted = text_member(filter, key.c_str());
        if (wanted.empty()) return true;
        if (key == "problem") return wanted == submission.task;
        if (key == "team") return wanted == submission.team;
        if (key == "language") return wanted == submission.language;
        if (key == "verdict") return wanted == verdict;
        if (key == "submission") return wanted == std::to_string(submission.id);
        if (key == "outdated") return is_outdated(history, submission);
        throw UsageError(fmt::format("a filter has no '{}'", clipped(key, 50)));
    });
}

}  // namespace xorjudge::contest
