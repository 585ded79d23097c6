#include "contest/model/visibility.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_map>

#include "contest/model/course/leaderboard.hpp"

namespace xorjudge::contest {
namespace {

Visibility visibility_of(const ContestState& state, const Team& team, const Submission& submission,
                         bool is_privileged) {
    if (submission.is_ignored || state.find_problem(submission.problem) == nullptr) return Visibility::hidden;
    if (is_privileged) return Visibility::with_verdict;
    if (state.rules.is_course() || !is_ranked(team) ||
        state.participation(submission) != state.ranked_participation() ||
        !state.phases_at(state.last_event_at).started)
        return Visibility::hidden;
    return submission.has_judging_error() || state.phases_at(submission.time).is_frozen() ? Visibility::without_verdict
                                                                                          : Visibility::with_verdict;
}

// A team on a scoreboard.
struct ShownTeam {
    const Team* team = nullptr;
    Participation participation = Participation::official;  // Its other submissions are left out.
    bool shows_hidden_verdicts = false;
};

void add_teams(ScoreboardInput& input, const ContestState& state, const std::vector<ShownTeam>& teams) {
    std::unordered_map<std::string_view, std::size_t> indices;
    for (const ShownTeam& shown : teams) {
        indices[shown.team->id] = input.teams.size();
        input.teams.push_back(*shown.team);
    }
    if (input.problems.empty()) return;  // The viewer may not see the problems yet.
    input.attempts.reserve(state.submissions.size());
    for (const Submission& submission : state.submissions) {
        const auto index = indices.find(submission.team);
        if (index == indices.end()) continue;
        const auto& [team, participation, shows_hidden_verdicts] = teams[index->second];
        const Visibility visibility = visibility_of(state, *team, submission, shows_hidden_verdicts);
        if (visibility == Visibility::hidden || state.participation(submission) != participation) continue;
        const auto problem = static_cast<std::size_t>(state.find_problem(submission.problem) - state.problems.data());
        Attempt& attempt = input.attempts.emplace_back(Attempt{index->second, problem, state.counted_time(submission)});
        if (visibility != Visibility::with_verdict || !submission.result) continue;
        attempt.outcome = attempt_outcome(*submission.result);
        attempt.score = submission.result->score;
        if (submission.result->subtasks.empty()) continue;
        attempt.subtasks = submission.result->subtasks;
        attempt.subtasks_digest = submission.result->subtasks_digest;
    }
}

void add_recorded_contest(ScoreboardInput& input, const ScoreboardInput& recorded) {
    for (Attempt attempt : recorded.attempts) {
        const auto problem =
            std::ranges::find(input.problems, recorded.problems[attempt.problem].label, &ContestProblem::label);
        if (problem == input.problems.end() || attempt.time >= recorded.rules.duration) continue;
        attempt.problem = static_cast<std::size_t>(problem - input.problems.begin());
        attempt.team += input.teams.size();
        input.attempts.push_back(std::move(attempt));
    }
    for (const TeamInfo& team : recorded.teams)
        input.teams.push_back({"recorded/" + team.id, team.name, team.organization, team.groups});
}

}  // namespace

Attempt::Outcome attempt_outcome(const JudgingResult& result) {
    using enum Attempt::Outcome;
    switch (result.verdict) {
        case Verdict::AC: return result.is_partial ? penalised : solved;
        case Verdict::CE: return no_penalty;
        case Verdict::JE: return pending;
        default: return penalised;
    }
}

std::string distinct_name(const ContestState& state, const TeamInfo& team) {
    const auto is_namesake = [&](const Team& other) { return other.name == team.name && other.id != team.id; };
    if (!state.rules.is_course() || std::ranges::none_of(state.teams | std::views::values, is_namesake))
        return team.name;
    for (const auto& [username, account] : state.accounts) {
        if (account.team == team.id) return team.name + " (" + username + ")";
    }
    return team.name + " (" + team.id + ")";
}

bool is_ranked(const Team& team) {
    return !team.is_hidden && !team.was_added_after_end && !team.is_disqualified;
}

Visibility submission_visibility(const ContestState& state, const Submission& submission, const Viewer& viewer) {
    const bool is_privileged = viewer.is_jury() || viewer.team == submission.team;
    return visibility_of(state, state.teams.at(submission.team), submission, is_privileged);
}

bool can_see_problems(const ContestState& state, const Viewer& viewer, Time now) {
    const Team* team = state.find_team(viewer.team);
    return viewer.is_jury() || state.phases_at(now).started || (team != nullptr && team->virtual_start);
}

bool can_see_problem(const ContestState& state, const Viewer& viewer, const ContestProblem& problem, Time now) {
    return can_see_problems(state, viewer, now) && (viewer.is_jury() || problem.assignment.opens <= now);
}

bool is_in_virtual_contest(const ContestState& state, const Viewer& viewer, Time now) {
    const Team* team = state.find_team(viewer.team);
    return team != nullptr && team->virtual_start && now < state.end_for(*team);
}

bool can_see_clarification(const Clarification& clarification, const Viewer& viewer) {
    return viewer.is_jury() || clarification.team().empty() || clarification.team() == viewer.team;
}

bool may_change_public_scoreboard(const ContestState& state, const Event& event) {
    const auto is_shown = [&](const Submission& submission) {
        return state.rules.has_leaderboard || submission_visibility(state, submission, {}) != Visibility::hidden;
    };
    const auto has_public_verdict = [&](std::size_t id) {
        const Submission& submission = state.submission(id);
        return is_shown(submission) && !submission.proposed && !state.phases_at(submission.time).is_frozen();
    };
    const Overloaded may_change{
        [&](const SubmissionReceived&) { return is_shown(state.submissions.back()); },
        [&](const SubmissionJudged& judged) { return has_public_verdict(judged.submission); },
        [&](const RejudgingApplied& applied) { return std::ranges::any_of(applied.submissions, has_public_verdict); },
        [&](const StudentRecordEvent auto&) { return state.rules.has_leaderboard; },
        [](const OneOf<SettingsChanged, ProblemsChanged, TeamUpdated, TeamRemoved, TeamDisqualified, TeamExtended,
                       SubmissionIgnored, SubmissionsMarkedLate> auto&) { return true; },
        [](const OneOf<TimeLimitFitted, LanguagesChanged, AccountUpdated, AccountRemoved, SubmissionRepeated,
                       ClarificationPosted, VirtualContestStarted, RejudgingStarted, RejudgingCancelled, ProblemPaused,
                       BalloonDelivered, ScoreboardFrozen, FreezeCancelled, ScoreboardThawed, ContestFinalized,
                       PasswordReset, ReloadRequested, ClockTicked, BackupMade, BackupRestored, SignUpChanged,
                       SignUpRequested, SignUpDecided, PrintRequested, PrintStatusChanged> auto&) { return false; }};
    return std::visit(may_change, event);
}

ScoreboardInput scoreboard_input(const ContestState& state, bool for_jury, Time now) {
    if (state.rules.is_course()) return leaderboard_input(state, for_jury, now);
    const Viewer viewer = for_jury ? jury_viewer() : Viewer{};
    ScoreboardInput input{state.rules, state.phases_at(now), now};
    if (can_see_problems(state, viewer, now)) input.problems = state.problems;
    std::vector<ShownTeam> teams;
    for (const auto& [id, team] : state.teams) {
        if (is_ranked(team)) teams.push_back({&team, state.ranked_participation(), for_jury});
    }
    add_teams(input, state, teams);
    return input;
}

ScoreboardInput virtual_scoreboard_input(const ContestState& state, const Team& team,
                                         const std::optional<ScoreboardInput>& recorded, Time now) {
    ScoreboardInput input{state.rules, {}, now, state.problems};
    std::vector<ShownTeam> teams;
    for (const auto& [id, other] : state.teams) {
        if (other.is_disqualified || (other.is_hidden && &other != &team) ||
            (other.was_added_after_end && !other.virtual_start))
            continue;
        const auto participation = other.virtual_start ? Participation::virtual_contest : Participation::official;
        teams.push_back({&other, participation, other.virtual_start.has_value()});
    }
    add_teams(input, state, teams);
    if (recorded) add_recorded_contest(input, *recorded);
    const Millis elapsed = now - *team.virtual_start;
    std::erase_if(input.attempts, [&](const Attempt& attempt) { return attempt.time > elapsed; });
    input.rules.start = input.phases.started = team.virtual_start;
    if (now >= state.end_for(team)) {
        input.phases.ended = state.end_for(team);
        return input;
    }
    if (const auto at = input.rules.freezes_at; at && elapsed >= *at) input.phases.frozen = *team.virtual_start + *at;
    return with_frozen_attempts(std::move(input));
}

}  // namespace xorjudge::contest
