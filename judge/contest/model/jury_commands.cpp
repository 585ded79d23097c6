// The jury's commands. They are declared in commands.hpp.
#include <fmt/core.h>

#include <algorithm>

#include "base/case_folding.hpp"
#include "contest/model/commands.hpp"
#include "contest/model/course/course_commands.hpp"
#include "contest/model/outstanding.hpp"

namespace xorjudge::contest {
namespace {

SubmissionIds select_submissions(const ContestState& state, const std::function<bool(const Submission&)>& is_wanted) {
    SubmissionIds ids;
    for (const Submission& submission : state.submissions) {
        if (is_wanted(submission)) ids.push_back(submission.id);
    }
    return ids;
}

// Returns the events for a change that moves an end. What was sent after the old end stays off the scoreboard.
Events with_late_submissions_marked(const ContestState& state, const Event& change, Time now) {
    const ContestState changed = state.after({change}, now);
    const SubmissionIds late = select_submissions(state, [&](const Submission& submission) {
        return state.is_practice(submission) && !changed.is_practice(submission);
    });
    if (late.empty()) return {change};
    // The events are in this order so that the feed never shows the late submissions as counted.
    return {SubmissionsMarkedLate{late}, change};
}

using SubmissionTest = std::function<bool(const Submission&)>;

SubmissionTest make_submission_test(const ContestState& state, const std::string& key, const std::string& wanted) {
    const auto has_value = [&](std::string Submission::*field) {
        return [field, wanted](const Submission& submission) { return submission.*field == wanted; };
    };
    if (key == "problem") return has_value(&Submission::problem);
    if (key == "team") return has_value(&Submission::team);
    if (key == "language") return has_value(&Submission::language);
    if (key == "submission") return [wanted](const Submission& sent) { return std::to_string(sent.id) == wanted; };
    if (key == "outdated") return [&state](const Submission& sent) { return is_outdated(state, sent); };
    if (key == "verdict")
        return [wanted](const Submission& sent) {
            return wanted == (sent.result ? to_string(sent.result->verdict) : "pending");
        };
    if (key != "search") throw UsageError(fmt::format("a filter has no '{}'", truncate_text(key, 50)));
    const std::string part = fold_case_and_accents(trimmed(wanted));
    std::set<std::string> teams;
    for (const auto& [id, team] : state.teams) {
        if (has_substring(fold_case_and_accents(team.name), part)) teams.insert(id);
    }
    return [teams](const Submission& submission) { return teams.contains(submission.team); };
}

// One request of the jury. Each action checks that it is allowed now, and returns its events.
struct JuryRequest {
    const ContestState& state;
    const Json& request;
    Time now;
    Phases phases = state.phases_at(now);

    Events schedule() const {
        const std::string text = text_member(request, "start_time");
        const auto time = text.empty() ? std::nullopt : std::optional(parse_time(text, state.rules.zone));
        forbid_unless(!time || *time > now, "that time has passed");
        return start_at(time);
    }

    Events extend() const {
        const Millis duration = state.rules.duration + parse_duration(text_member(request, "by", true));
        if (auto error = validate_duration(state, duration, now)) throw ContestError(ErrorKind::forbidden, *error);
        const Json& previewed = member(request, "previewed_duration");
        refuse_unless(previewed.is_null() || previewed == state.rules.duration.count(), ErrorKind::conflict,
                      "the contest's duration has changed meanwhile; check it, and try again");
        return settings_change_events(state, {.duration = duration}, now);
    }

    // "extra" replaces the team's earlier extra time.
    Events extend_team() const {
        const Team& extended = requested_team(state, request);
        const std::string text(trimmed(text_member(request, "extra", true)));
        const Millis extension = text == "0" ? Millis::zero() : parse_duration(text);
        forbid_unless(!phases.finalized && !phases.thawed, "the results have been published");
        forbid_unless(extension >= Millis::zero() && extension <= max_contest_duration,
                      "extra time must be from 0 to 366 days");
        forbid_unless(!state.rules.start || !extended.was_added_after_end || extended.virtual_start,
                      "this team was added after the end, so it is not on the scoreboard");
        forbid_unless(extension != extended.extension, "the team has this extra time already");
        const std::optional<Time> end = state.end_for(extended);
        // Time that the team has had cannot be taken back, so a shorter time that has passed ends its contest now.
        const Millis passed = end ? now + Millis(1) - (*end - extended.extension) : Millis::zero();
        forbid_unless(extension >= passed || now < end,
                      "with this extra time, the team's end would have passed already");
        return with_late_submissions_marked(state, TeamExtended{extended.id, std::max(extension, passed)}, now);
    }

    Events count_late() const {
        forbid_unless(!phases.finalized, "the results are final");
        const SubmissionIds late = select_submissions(state, &Submission::is_late);
        forbid_unless(!late.empty(), "there are no late submissions: none was sent between the end and an extension");
        return {SubmissionsMarkedLate{.submissions = late, .on = false}};
    }

    Events end() const {
        require_running();
        return {SettingsChanged{.duration = now - *phases.started + Millis(1)}};
    }

    Events freeze() const {
        require_running();
        forbid_unless(!phases.frozen, "the scoreboard is frozen already");
        return {ScoreboardFrozen{}};
    }

    Events thaw() const {
        forbid_unless(phases.is_frozen(), "the scoreboard is not frozen");
        const Strings competing =
            describe_outstanding_work(state, {.competing_teams = teams_still_competing(state, now)});
        forbid_unless(!phases.ended || competing.empty(), "the results must stay hidden. " + join(competing, " "));
        return {phases.ended ? Event(ScoreboardThawed{}) : FreezeCancelled{}};
    }

    Events finalize() const {
        forbid_unless(!phases.finalized, "the results are final already");
        forbid_unless(phases.ended || (state.rules.is_virtual && !state.rules.start), "the contest has not ended");
        OutstandingWork outstanding = find_outstanding_work(state, now);
        if (member(request, "keep_outdated") == true) outstanding.outdated.clear();
        const Strings outstanding_messages = describe_outstanding_work(state, outstanding);
        forbid_unless(outstanding_messages.empty(),
                      "the results cannot be final yet. " + join(outstanding_messages, " "));
        if (phases.is_frozen() && member(request, "keep_frozen") != true)
            return {ScoreboardThawed{}, ContestFinalized{}};
        return {ContestFinalized{}};
    }

    Events ignore() const {
        const Submission* submission = state.find_submission(text_member(request, "submission", true));
        refuse_unless(submission != nullptr, ErrorKind::not_found, "there is no such submission");
        forbid_unless(may_change(*submission), "the results are final");
        return {SubmissionIgnored{submission->id, is_on()}};
    }

    Events disqualify() const {
        forbid_unless(!phases.finalized, "the results are final");
        return {TeamDisqualified{team(), is_on()}};
    }

    Events rejudge() const {
        forbid_unless(state.rejudging.empty(), "apply or cancel the open rejudging first");
        if (!text_member(request, "problem").empty()) problem();
        const SubmissionTest matches = make_submission_filter(state, request);
        const SubmissionIds chosen = select_submissions(state, [&](const Submission& submission) {
            return state.find_problem(submission.problem) != nullptr && may_change(submission) && matches(submission);
        });
        forbid_unless(!chosen.empty(), phases.finalized ? "the results are final" : "no submission matches the filter");
        return {RejudgingStarted{chosen}};
    }

    Events apply_rejudge() const {
        const auto waiting = std::ranges::count_if(open_rejudging(), [&](std::size_t id) {
            return state.submission(id).awaits_result && state.find_problem(state.submission(id).problem) != nullptr;
        });
        const char* note = state.paused_problems.empty() ? "" : ". Those to a paused problem wait until it is resumed";
        forbid_unless(waiting == 0, fmt::format("submissions still to be judged: {}{}", waiting, note));
        return {RejudgingApplied{state.rejudging}};
    }

    const SubmissionIds& open_rejudging() const {
        forbid_unless(!state.rejudging.empty(), "no rejudging is open");
        return state.rejudging;
    }

    // ---- Parts of the request. Each throws if it is missing or wrong.

    bool is_on() const {
        if (!member(request, "on").is_boolean()) throw UsageError("'on' must be true or false");
        return request.at("on");
    }
    const std::string& team() const { return requested_team(state, request).id; }
    const std::string& problem() const {
        const ContestProblem* found = state.find_problem(text_member(request, "problem", true));
        refuse_unless(found != nullptr, ErrorKind::not_found, "there is no such problem");
        return found->id;
    }

    // ---- Rules that several actions share

    void require_running() const { forbid_unless(phases.started && !phases.ended, "the contest is not running"); }
    bool may_change(const Submission& submission) const {
        return !phases.finalized || state.participation(submission) != state.ranked_participation();
    }
    Events start_at(std::optional<Time> time) const {
        forbid_unless(!phases.started, "the contest has started");
        forbid_unless(state.submissions.empty(), "teams have already submitted in virtual contests");
        forbid_unless(state.rules.start || !state.rules.is_virtual,
                      "each team starts this contest for itself; for a shared start, set start_time in contest.yaml");
        return {SettingsChanged{.start = std::make_optional(time)}};
    }
};

}  // namespace

Events decide_jury_action(const ContestState& state, const std::string& action, const Json& request, Time now) {
    const JuryRequest jury{state, request, now};
    const Strings clock_actions = split_words("start schedule extend extend-team count-late end freeze thaw finalize");
    forbid_unless(!state.rules.is_course() || !is_one_of(action, clock_actions),
                  "a course has no clock; its times are in contest.yaml and problems.yaml");
    if (action == "extend-due") return {decide_due_extension(state, request)};
    if (action == "override-mark") return {decide_mark_override(state, request)};
    if (action == "comment") return {decide_comment(state, request)};
    if (action == "start") return jury.start_at(now);
    if (action == "schedule") return jury.schedule();
    if (action == "extend") return jury.extend();
    if (action == "extend-team") return jury.extend_team();
    if (action == "count-late") return jury.count_late();
    if (action == "end") return jury.end();
    if (action == "freeze") return jury.freeze();
    if (action == "thaw") return jury.thaw();
    if (action == "finalize") return jury.finalize();
    if (action == "ignore") return jury.ignore();
    if (action == "disqualify") return jury.disqualify();
    if (action == "pause") return {ProblemPaused{jury.problem(), jury.is_on()}};
    if (action == "rejudge") return jury.rejudge();
    if (action == "apply-rejudge") return jury.apply_rejudge();
    if (action == "cancel-rejudge") return {RejudgingCancelled{jury.open_rejudging()}};
    throw ContestError(ErrorKind::not_found, "there is no such action");
}

BalloonDelivered decide_balloon(const ContestState& state, const Json& request) {
    const JuryRequest command{state, request, state.last_event_at};
    return {command.team(), command.problem(), command.is_on()};
}

const Team& requested_team(const ContestState& state, const Json& request) {
    const Team* team = state.find_team(text_member(request, "team", true));
    refuse_unless(team != nullptr, ErrorKind::not_found, "there is no such team");
    return *team;
}

bool has_final_results(const ContestState& state) {
    return state.phases_at(state.last_event_at).finalized && !state.submissions.empty();
}

bool changes_final_groups(const ContestState& state, const Team& team, const TeamInfo& edited) {
    return has_final_results(state) && is_ranked(team) && team.groups != edited.groups;
}

std::optional<std::string> validate_duration(const ContestState& state, Millis duration, Time now) {
    const Phases phases = state.phases_at(now);
    if (phases.thawed || phases.finalized) return "the results have been published";
    const auto is_virtual = [](const auto& id_and_team) { return id_and_team.second.virtual_start.has_value(); };
    if (state.rules.start && std::ranges::any_of(state.teams, is_virtual)) return "teams have started virtual contests";
    if (duration <= Millis::zero() || duration > max_contest_duration)
        return "a contest must last more than 0 seconds, and at most 366 days";
    if (duration < state.rules.duration && phases.started && *phases.started + duration <= now)
        return "that end has passed";
    return std::nullopt;
}

Events settings_change_events(const ContestState& state, const SettingsChanged& change, Time now) {
    if (!change.duration || state.submissions.empty()) return {change};
    return with_late_submissions_marked(state, change, now);
}

bool is_outdated(const ContestState& state, const Submission& submission) {
    const ContestProblem* problem = state.find_problem(submission.problem);
    if (!submission.result || problem == nullptr) return false;
    return submission.result->problem_version != problem->version(state.extra_time(submission.language));
}

std::function<bool(const Submission&)> make_submission_filter(const ContestState& state, const Json& filter) {
    if (!filter.is_object()) throw UsageError("a filter must be a JSON object");
    std::vector<SubmissionTest> tests;
    for (const auto& item : filter.items()) {
        const std::string wanted = text_member(filter, item.key().c_str());
        if (!wanted.empty()) tests.push_back(make_submission_test(state, item.key(), wanted));
    }
    return [tests](const Submission& submission) {
        return std::ranges::all_of(tests, [&](const SubmissionTest& test) { return test(submission); });
    };
}

}  // namespace xorjudge::contest
