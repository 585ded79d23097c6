#include "contest/model/visibility.hpp"

#include <algorithm>

namespace xorjudge::contest {
namespace {

Attempt::Outcome attempt_outcome(const JudgingResult& result) {
    using enum Attempt::Outcome;
    switch (result.verdict) {
        case Verdict::AC: return result.is_partial ? penalised : solved;
        case Verdict::CE: return no_penalty;
        case Verdict::JE: return pending;
        default: return penalised;
    }
}

// Adds the team, and those of its submissions that have this participation and that the viewer may see.
void add_team(ScoreboardInput& input, const ContestState& state, const Team& team, Participation participation,
              const Viewer& viewer) {
    input.teams.push_back(team);
    if (input.problems.empty()) return;  // The viewer may not see the problems yet.
    for (const std::size_t id : team.submissions) {
        const Submission& submission = state.submission(id);
        const Visibility visibility = submission_visibility(state, submission, viewer);
        if (visibility == Visibility::hidden || state.participation(submission) != participation) continue;
        const auto problem = static_cast<std::size_t>(state.find_problem(submission.problem) - state.problems.data());
        const Time start = participation == Participation::official ? *state.rules.start : *team.virtual_start;
        Attempt& attempt =
            input.attempts.emplace_back(Attempt{input.teams.size() - 1, problem, submission.time - start});
        if (visibility != Visibility::with_verdict || !submission.result) continue;
        attempt.outcome = attempt_outcome(*submission.result);
        attempt.score = submission.result->score;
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
        input.teams.push_back({"recorded/" + team.id, team.name, team.organization});
}

}  // namespace

bool is_ranked(const Team& team) {
    return !team.is_hidden && !team.is_guest && !team.is_disqualified;
}

Visibility submission_visibility(const ContestState& state, const Submission& submission, const Viewer& viewer) {
    if (submission.is_ignored || state.find_problem(submission.problem) == nullptr) return Visibility::hidden;
    if (viewer.is_jury() || viewer.team == submission.team) return Visibility::with_verdict;
    if (!is_ranked(state.teams.at(submission.team)) ||
        state.participation(submission) != state.ranked_participation() ||
        !state.phases_at(state.last_event_at).started)
        return Visibility::hidden;
    return submission.has_judging_error() || state.phases_at(submission.time).is_frozen() ? Visibility::without_verdict
                                                                                          : Visibility::with_verdict;
}

bool can_see_problems(const ContestState& state, const Viewer& viewer, Time now) {
    const Team* team = state.find_team(viewer.team);
    return viewer.is_jury() || state.phases_at(now).started || (team != nullptr && team->virtual_start);
}

bool is_in_virtual_contest(const ContestState& state, const Viewer& viewer, Time now) {
    const Team* team = state.find_team(viewer.team);
    return team != nullptr && team->virtual_start && now < *team->virtual_start + state.rules.duration;
}

bool can_see_clarification(const Clarification& clarification, const Viewer& viewer) {
    return viewer.is_jury() || clarification.team().empty() || clarification.team() == viewer.team;
}

ScoreboardInput scoreboard_input(const ContestState& state, bool for_jury, Time now) {
    const Viewer viewer = for_jury ? jury_viewer() : Viewer{};
    ScoreboardInput input{state.rules, state.phases_at(now), now};
    if (can_see_problems(state, viewer, now)) input.problems = state.problems;
    for (const auto& [id, team] : state.teams) {
        if (is_ranked(team)) add_team(input, state, team, state.ranked_participation(), viewer);
    }
    return input;
}

ScoreboardInput virtual_scoreboard_input(const ContestState& state, const Team& team,
                                         const std::optional<ScoreboardInput>& recorded, Time now) {
    ScoreboardInput input{state.rules, {}, now, state.problems};
    for (const auto& [id, other] : state.teams) {
        if (other.is_disqualified || (other.is_hidden && &other != &team) || (other.is_guest && !other.virtual_start))
            continue;
        const Viewer viewer{Role::team, {}, other.virtual_start ? id : ""};
        const auto participation = other.virtual_start ? Participation::virtual_contest : Participation::official;
        add_team(input, state, other, participation, viewer);
    }
    if (recorded) add_recorded_contest(input, *recorded);
    const Millis elapsed = now - *team.virtual_start;
    std::erase_if(input.attempts, [&](const Attempt& attempt) { return attempt.time > elapsed; });
    input.rules.start = input.phases.started = team.virtual_start;
    if (elapsed >= input.rules.duration) {
        input.phases.ended = *team.virtual_start + input.rules.duration;
        return input;
    }
    if (const auto at = input.rules.freezes_at; at && elapsed >= *at) input.phases.frozen = *team.virtual_start + *at;
    return with_frozen_attempts(std::move(input));
}

}  // namespace xorjudge::contest
