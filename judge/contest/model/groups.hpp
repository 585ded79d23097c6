// Groups of teams, such as divisions, sites and guests. A group is only a name that some teams have.
#pragma once

#include "contest/model/scoreboard.hpp"

namespace xorjudge::contest {

constexpr std::size_t max_groups_per_team = 10;

// The group's id in the CLICS API. It is the name itself where that is short and plain enough.
std::string group_id(const std::string& name);

// The groups that these teams are in, in natural order.
Strings group_names(const std::vector<TeamInfo>& teams);

// Whether the team is in one of the contest's guest groups.
bool is_guest(const Rules& rules, const TeamInfo& team);

// The same contest with only the teams of one group, which is named by its id or its name. Throws ContestError.
ScoreboardInput only_group(const ScoreboardInput& input, const std::string& id_or_name);

// Gives each group one spelling, so that "Div 1" and "div  1" are not two groups. The first spelling is kept.
class GroupSpellings {
public:
    // Returns the names without empty or repeated ones. Throws UsageError for too many, or for a malformed one.
    Strings normalize(const Strings& names);

private:
    std::map<std::string, std::string> by_folded_name_;
};

}  // namespace xorjudge::contest
