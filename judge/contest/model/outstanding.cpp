#include "contest/model/outstanding.hpp"

#include <fmt/core.h>

#include "contest/model/commands.hpp"

namespace xorjudge::contest {
namespace {

// Returns "Submission 4 has" or "Submissions 4, 7 and 9 have".
std::string submissions_phrase(const SubmissionIds& ids, const char* singular, const char* plural) {
    constexpr std::size_t max_named = 10;
    Strings names;
    for (std::size_t i = 0; i < std::min(ids.size(), max_named); ++i) names.push_back(std::to_string(ids[i]));
    if (ids.size() == 1) return fmt::format("Submission {} {}", names.front(), singular);
    if (ids.size() > max_named) names.push_back(fmt::format("{} more", ids.size() - max_named));
    return fmt::format("Submissions {} and {} {}", join({names.begin(), names.end() - 1}, ", "), names.back(), plural);
}

}  // namespace

Strings teams_still_competing(const ContestState& state, Time now) {
    Strings ids;
    for (const auto& [id, team] : state.teams) {
        const bool has_own_end =
            state.rules.start ? !team.virtual_start && team.extension > Millis::zero() : team.virtual_start.has_value();
        if (has_own_end && !team.is_disqualified && now < state.end_for(team)) ids.push_back(id);
    }
    return ids;
}

OutstandingWork find_outstanding_work(const ContestState& state, Time now, bool ranked_only) {
    if (state.phases_at(now).finalized) return {};
    OutstandingWork found{.has_open_rejudging = !state.rejudging.empty()};
    for (const Submission& submission : state.submissions) {
        const bool counts = state.participation(submission) == state.ranked_participation() &&
                            submission_visibility(state, submission, jury_viewer()) != Visibility::hidden;
        if (!counts || (ranked_only && !is_ranked(state.teams.at(submission.team)))) continue;
        if (!submission.result) {
            found.unjudged.push_back(submission.id);
        } else if (submission.has_judging_error()) {
            found.judging_errors.push_back(submission.id);
        } else if (is_outdated(state, submission)) {
            found.outdated.push_back(submission.id);
        }
    }
    found.competing_teams = teams_still_competing(state, now);
    return found;
}

Strings describe_outstanding_work(const ContestState& state, const OutstandingWork& outstanding) {
    Strings sentences;
    if (!outstanding.unjudged.empty())
        sentences.push_back(submissions_phrase(outstanding.unjudged, "has", "have") + " not been judged.");
    std::set<std::string> paused;
    for (const std::size_t id : outstanding.unjudged) {
        const std::string& problem = state.submission(id).problem;
        if (state.paused_problems.contains(problem)) paused.insert(state.find_problem(problem)->label);
    }
    for (const std::string& label : paused) sentences.push_back(fmt::format("Problem {} is paused; resume it.", label));
    if (!outstanding.judging_errors.empty())
        sentences.push_back(submissions_phrase(outstanding.judging_errors, "has", "have") +
                            " a judging error; rejudge or ignore each one.");
    if (!outstanding.outdated.empty())
        sentences.push_back(submissions_phrase(outstanding.outdated, "was", "were") +
                            " judged before the problem changed; rejudge each one, or choose to keep the verdicts.");
    if (outstanding.has_open_rejudging) sentences.emplace_back("A rejudging is open; apply or cancel it.");
    for (const std::string& id : outstanding.competing_teams) {
        const Team& team = state.teams.at(id);
        sentences.push_back(fmt::format("The {} of {} is still running, until {}.",
                                        state.rules.start ? "extra time" : "virtual contest", team.name,
                                        format_readable_time(state.end_for(team).value(), state.rules.zone)));
    }
    return sentences;
}

}  // namespace xorjudge::contest
