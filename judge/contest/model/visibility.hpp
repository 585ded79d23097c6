// Who may see what. Every scoreboard, feed and export must get its submissions through submission_visibility().
#pragma once

#include "contest/model/scoreboard.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

// Whoever is looking at the contest. The default is an anonymous visitor.
struct Viewer {
    Role role = Role::visitor;
    std::string username;
    std::string team;

    bool operator==(const Viewer&) const = default;
    bool is_jury() const { return role == Role::jury; }
};

inline Viewer jury_viewer() {
    return {Role::jury};
}

enum class Visibility { hidden, without_verdict, with_verdict };

// The freeze hides the verdict of each submission that was sent during it, no matter when it is judged. In a course,
// only the student and the jury see a submission.
Visibility submission_visibility(const ContestState& state, const Submission& submission, const Viewer& viewer);
bool can_see_problems(const ContestState& state, const Viewer& viewer, Time now);
// In a course, a problem must also have opened. The router keeps visitors out of a course.
bool can_see_problem(const ContestState& state, const Viewer& viewer, const ContestProblem& problem, Time now);
// While this is true, the team must see nothing of how the real contest went.
bool is_in_virtual_contest(const ContestState& state, const Viewer& viewer, Time now);
bool can_see_clarification(const Clarification& clarification, const Viewer& viewer);
// For the jury. In a course, a name that several students have is followed by the username.
std::string distinct_name(const ContestState& state, const TeamInfo& team);
// Whether the team is on the scoreboard.
bool is_ranked(const Team& team);

Attempt::Outcome attempt_outcome(const JudgingResult& result);

// Whether an event, which has just been applied, may have changed the public scoreboard. The answer does not depend on
// a frozen verdict. A new phase of the contest changes the scoreboard too, and this does not look for one.
bool may_change_public_scoreboard(const ContestState& state, const Event& event);

// For the jury's scoreboard or the public one. A team does not see its own frozen verdicts on the public one.
ScoreboardInput scoreboard_input(const ContestState& state, bool for_jury, Time now);

// For the scoreboard of a team in a virtual contest. It shows the other teams as they were at the same contest time.
// `recorded` is another contest whose problems have the same labels, and its teams are shown too.
ScoreboardInput virtual_scoreboard_input(const ContestState& state, const Team& team,
                                         const std::optional<ScoreboardInput>& recorded, Time now);

}  // namespace xorjudge::contest
