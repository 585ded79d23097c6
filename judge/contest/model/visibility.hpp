// Who may know what. Every board, feed and export gets its submissions through sight_of(), and nowhere else.
#pragma once

#include "contest/model/state.hpp"

namespace xorjudge::contest {

struct Viewer {
    Role role = Role::visitor;
    std::string username;
    std::string team;

    bool operator==(const Viewer&) const = default;
    bool is_jury() const { return role == Role::jury; }
};

inline Viewer the_jury() {
    return {Role::jury};
}

enum class Sight { nothing, existence, verdict };

// The freeze hides the verdicts of what was submitted from then on, whenever it is judged.
Sight sight_of(const History& history, const Submission& submission, const Viewer& viewer);
bool sees_tasks(const History& history, const Viewer& viewer, Time now);
// Such a team is shown nothing of how the contest really ended.
bool is_on_own_clock(const History& history, const Viewer& viewer, Time now);
bool sees(const Clarification& clarification, const Viewer& viewer);
bool is_ranked(const Team& team);

// The jury's board, or else the public one: a team's own frozen verdicts are not on it.
Sheet sheet_of(const History& history, bool for_jury, Time now);

// The board of a team that has a start of its own: everyone as they stood after as much time as it has had. The teams
// of `recorded`, another contest on problems with the same labels, are on it too.
Sheet virtual_sheet(const History& history, const Team& team, const std::optional<Sheet>& recorded, Time now);

}  // namespace xorjudge::contest
