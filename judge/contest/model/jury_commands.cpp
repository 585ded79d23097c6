#include <fmt/core.h>

#include <algorithm>

#include "contest/config/contest_config.hpp"
#include "contest/model/commands.hpp"
#include "contest/model/outstanding.hpp"

namespace xorjudge::contest {
namespace {

void allow_if(bool holds, const std::string& message) {
    if (!holds) throw ContestError(403, message);
}

bool is_on(const Json& request) {
    if (!member(request, "on").is_boolean()) throw UsageError("'on' must be true or false");
    return request.at("on");
}

std::string known_team(const ContestState& state, const Json& request) {
    std::string id = text_member(request, "team", true);
    if (state.find_team(id) == nullptr) throw ContestError(404, "there is no such team");
    return id;
}

std::string known_problem(const ContestState& state, const Json& request) {
    std::string id = text_member(request, "problem", true);
    if (state.find_problem(id) == nullptr) throw ContestError(404, "there is no such problem");
    return id;
}

using Events = std::vector<Event>;

class JuryCommands {
public:
    JuryCommands(const ContestState& state, const Json& request, Time now)
        : state_(state), rules_(state.rules), phases_(state.phases_at(now)), request_(request), now_(now) {}

    Events start() const { return start_at(now_); }

    Events schedule() const {
        const std::string text = text_member(request_, "start_time");
        const auto time = text.empty() ? std::nullopt : std::optional(parse_time(text, rules_.zone));
        allow_if(!time || *time > now_, "that time has passed");
        return start_at(time);
    }

    Events extend() const {
        const Millis duration = rules_.duration + parse_duration(text_member(request_, "by", true));
        const std::string error = validate_duration(state_, duration, now_);
        allow_if(error.empty(), error);
        const Json& previewed = member(request_, "previewed_duration");
        if (!previewed.is_null() && previewed != rules_.duration.count())
            throw ContestError(409, "the contest's length has changed meanwhile; look at it, and try again");
        return settings_change_events(state_, {{"duration", duration.count()}}, now_);
    }

    Events count_late() const {
        allow_if(!phases_.finalized, "the results are final");
        std::vector<std::size_t> late;
        for (const Submission& submission : state_.submissions) {
            if (submission.is_late) late.push_back(submission.id);
        }
        allow_if(!late.empty(), "nothing was sent between an end and an extension");
        return {Event{"late", {{"submissions", late}, {"on", false}}}};
    }

    Events end() const {
        require_running();
        return {Event{"settings", {{"duration", (now_ - *phases_.started + Millis(1)).count()}}}};
    }

    Events freeze() const {
        require_running();
        allow_if(!phases_.frozen, "the board is frozen already");
        return {Event{"freeze"}};
    }

    Events thaw() const {
        allow_if(phases_.is_frozen(), "the board is not frozen");
        return {Event{phases_.ended ? "thaw" : "unfreeze"}};
    }

    Events finalize() const {
        allow_if(!phases_.finalized, "the results are final already");
        allow_if(phases_.ended || (rules_.is_virtual && !rules_.start), "the contest has not ended");
        OutstandingWork outstanding = find_outstanding_work(state_, now_);
        if (member(request_, "keep_outdated") == true) outstanding.outdated.clear();
        const Strings obstacles = describe_outstanding_work(state_, outstanding);
        allow_if(obstacles.empty(), "the results cannot be final yet. " + join(obstacles, " "));
        if (phases_.is_frozen() && member(request_, "keep_frozen") != true) return {Event{"thaw"}, Event{"finalize"}};
        return {Event{"finalize"}};
    }

    Events ignore() const {
        const Submission* submission = state_.find_submission(text_member(request_, "submission", true));
        if (submission == nullptr) throw ContestError(404, "there is no such submission");
        allow_if(may_change(*submission), "the results are final");
        return {Event{"ignore", {{"submission", submission->id}, {"on", is_on(request_)}}}};
    }

    Events disqualify() const {
        allow_if(!phases_.finalized, "the results are final");
        return {Event{"disqualify", {{"team", known_team(state_, request_)}, {"on", is_on(request_)}}}};
    }

    Events pause() const {
        return {Event{"pause", {{"problem", known_problem(state_, request_)}, {"on", is_on(request_)}}}};
    }

    Events rejudge() const {
        allow_if(state_.rejudging.empty(), "apply or cancel the open rejudging first");
        if (!text_member(request_, "problem").empty()) known_problem(state_, request_);
        std::vector<std::size_t> chosen;
        for (const Submission& submission : state_.submissions) {
            if (state_.find_problem(submission.problem) != nullptr && may_change(submission) &&
                matches_filter(state_, submission, request_))
                chosen.push_back(submission.id);
        }
        allow_if(!chosen.empty(), phases_.finalized ? "the results are final" : "no submission fits that filter");
        return {Event{"rejudge", {{"submissions", chosen}}}};
    }

    Events apply_rejudge() const {
        const auto waiting = std::ranges::count_if(state_.rejudging, [&](std::size_t id) {
            return state_.submission(id).awaits_result && state_.find_problem(state_.submission(id).problem) != nullptr;
        });
        allow_if(waiting == 0,
                 fmt::format("still to be judged: {}{}", waiting,
                             state_.paused_problems.empty() ? "" : "; a paused problem's wait until it is resumed"));
        return close_rejudging("apply-rejudge");
    }

    Events cancel_rejudge() const { return close_rejudging("cancel-rejudge"); }

private:
    void require_running() const { allow_if(phases_.started && !phases_.ended, "the contest is not running"); }
    bool may_change(const Submission& submission) const {
        return !phases_.finalized || state_.participation(submission) != state_.ranked_participation();
    }

    Events start_at(std::optional<Time> time) const {
        allow_if(!phases_.started, "the contest has started");
        allow_if(state_.submissions.empty(), "teams have submitted on their own clocks");
        allow_if(rules_.start || !rules_.is_virtual,
                 "each team starts this contest for itself; for a shared start, set start_time in contest.yaml");
        return {Event{"settings", {{"start", time ? Json(to_stored(*time)) : Json()}}}};
    }

    Events close_rejudging(const char* kind) const {
        allow_if(!state_.rejudging.empty(), "no rejudging is open");
        return {Event{kind, {{"submissions", state_.rejudging}}}};
    }

    const ContestState& state_;
    const Rules& rules_;
    Phases phases_;
    const Json& request_;
    Time now_;
};

}  // namespace

std::vector<Event> decide_jury_action(const ContestState& state, const std::string& action, const Json& request,
                                      Time now) {
    const std::map<std::string, Events (JuryCommands::*)() const> actions{
        {"start", &JuryCommands::start},
        {"schedule", &JuryCommands::schedule},
        {"extend", &JuryCommands::extend},
        {"count-late", &JuryCommands::count_late},
        {"end", &JuryCommands::end},
        {"freeze", &JuryCommands::freeze},
        {"thaw", &JuryCommands::thaw},
        {"finalize", &JuryCommands::finalize},
        {"ignore", &JuryCommands::ignore},
        {"disqualify", &JuryCommands::disqualify},
        {"pause", &JuryCommands::pause},
        {"rejudge", &JuryCommands::rejudge},
        {"apply-rejudge", &JuryCommands::apply_rejudge},
        {"cancel-rejudge", &JuryCommands::cancel_rejudge}};
    const auto found = actions.find(action);
    if (found == actions.end()) throw ContestError(404, "there is no such action");
    return (JuryCommands(state, request, now).*found->second)();
}

std::string validate_duration(const ContestState& state, Millis duration, Time now) {
    const Phases phases = state.phases_at(now);
    if (phases.thawed || phases.finalized) return "the results are out";
    if (state.rules.start &&
        std::ranges::any_of(state.teams, [](const auto& team) { return team.second.virtual_start.has_value(); }))
        return "teams have begun to take it virtually";
    if (duration <= Millis::zero() || duration > max_contest_duration)
        return "a contest lasts from a moment to 366 days";
    return duration < state.rules.duration && phases.started && *phases.started + duration <= now
               ? "that end has passed"
               : "";
}

std::vector<Event> settings_change_events(const ContestState& state, const Json& changes, Time now) {
    const Event settings{"settings", changes, now};
    if (!changes.contains("duration") || state.submissions.empty()) return {settings};
    ContestState changed = state;
    changed.apply(settings);
    std::vector<std::size_t> late;
    for (const Submission& submission : state.submissions) {
        if (state.participation(submission) == Participation::practice &&
            changed.participation(submission) != Participation::practice)
            late.push_back(submission.id);
    }
    if (late.empty()) return {settings};
    // In this order, so that the feed never shows them as counted.
    return {{"late", {{"submissions", late}, {"on", true}}}, settings};
}

Event decide_balloon(const ContestState& state, const Json& request) {
    return {"balloon",
            {{"team", known_team(state, request)}, {"problem", known_problem(state, request)}, {"on", is_on(request)}}};
}

bool is_outdated(const ContestState& state, const Submission& submission) {
    const ContestProblem* problem = state.find_problem(submission.problem);
    return submission.result && problem != nullptr && submission.result->problem_version != problem->version();
}

bool matches_filter(const ContestState& state, const Submission& submission, const Json& filter) {
    if (!filter.is_object()) throw UsageError("a filter is a JSON object");
    const std::string_view verdict = submission.result ? to_string(submission.result->verdict) : "pending";
    const auto entries = filter.items();
    return std::all_of(entries.begin(), entries.end(), [&](const auto& entry) {
        const std::string& key = entry.key();
        const std::string wanted = text_member(filter, key.c_str());
        if (wanted.empty()) return true;
        if (key == "problem") return wanted == submission.problem;
        if (key == "team") return wanted == submission.team;
        if (key == "language") return wanted == submission.language;
        if (key == "verdict") return wanted == verdict;
        if (key == "submission") return wanted == std::to_string(submission.id);
        if (key == "outdated") return is_outdated(state, submission);
        throw UsageError(fmt::format("a filter has no '{}'", truncate_text(key, 50)));
    });
}

}  // namespace xorjudge::contest
