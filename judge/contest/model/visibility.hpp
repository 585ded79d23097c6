// Who may know what. Every board, feed and export gets its submissions through sight_of(), and nowhere else.
#pragma once

#include "contest/model/scoreboard.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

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

// The freeze hides the verdicts of what was submitted from then on, whenever it is judged.
Visibility submission_visibility(const ContestState& state, const Submission& submission, const Viewer& viewer);
bool can_see_problems(const ContestState& state, const Viewer& viewer, Time now);
// Such a team is shown nothing of how the contest really ended.
bool is_in_virtual_contest(const ContestState& state, const Viewer& viewer, Time now);
bool can_see_clarification(const Clarification& clarification, const Viewer& viewer);
bool is_ranked(const Team& team);

// The jury's board, or else the public one: a team's own frozen verdicts are not on it.
ScoreboardInput scoreboard_input(const ContestState& state, bool for_jury, Time now);

// The board of a team that has a start of its own: everyone as they stood after as much time as it has had. The teams
// of `recorded`, another contest on problems with the same labels, are on it too.
ScoreboardInput virtual_scoreboard_input(const ContestState& state, const Team& team,
                                         const std::optional<ScoreboardInput>& recorded, Time now);

}  // namespace xorjudge::contest
