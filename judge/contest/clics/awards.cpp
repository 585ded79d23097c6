// The awards of a contest, as CLICS objects.
#include "contest/clics/objects.hpp"
#include "contest/model/groups.hpp"

namespace xorjudge::contest {
namespace {

using RankedRows = std::vector<ScoreboardRow>;

// Collects the awards of one scoreboard.
struct AwardList {
    const ScoreboardInput& input;
    std::vector<Json> awards;

    void add(const std::string& id, const std::string& citation, const RankedRows& rows,
             const std::function<bool(const ScoreboardRow&)>& wins) {
        Strings teams;
        for (const ScoreboardRow& row : rows) {
            if (wins(row)) teams.push_back(input.teams[row.team].id);
        }
        awards.push_back({{"id", id}, {"citation", citation}, {"team_ids", teams}});
    }

    // A team with no score gets no award for its rank.
    void add_for_ranks(const std::string& id, const std::string& citation, const RankedRows& rows,
                       std::size_t ranks_above, std::size_t count) {
        if (count == 0) return;
        add(id, citation, rows, [&](const ScoreboardRow& row) {
            return row.rank > ranks_above && row.rank <= ranks_above + count && row.score > 0;
        });
    }

    // `group` is empty for the medals of the whole contest.
    void add_medals(const RankedRows& rows, const std::string& group) {
        const Medals& medals = input.rules.medals;
        const std::string id = group.empty() ? "-medal" : "-medal-" + group_id(group);
        const std::string citation = group.empty() ? " medal" : " medal in " + group;
        add_for_ranks("gold" + id, "Gold" + citation, rows, 0, medals.gold);
        add_for_ranks("silver" + id, "Silver" + citation, rows, medals.gold, medals.silver);
        add_for_ranks("bronze" + id, "Bronze" + citation, rows, medals.gold + medals.silver, medals.bronze);
    }
};

}  // namespace

std::vector<Json> clics_awards(const ScoreboardInput& input) {
    const Rules& rules = input.rules;
    const RankedRows rows = rank_teams(input);
    const RankedRows eligible = rank_among(input, rows, [&](const TeamInfo& team) { return !is_guest(rules, team); });
    AwardList list{input};
    list.add_for_ranks("winner", "Winner", eligible, 0, 1);
    if (rules.medals.groups.empty()) list.add_medals(eligible, {});
    for (std::size_t i = 0; i < input.problems.size(); ++i) {
        const ContestProblem& problem = input.problems[i];
        const std::string id = "first-to-solve-" + problem.id;
        list.add(is_clics_id(id) ? id : "first-to-solve-" + problem.label, "First to solve problem " + problem.label,
                 rows, [&](const ScoreboardRow& row) { return row.cells[i].is_first; });
    }
    for (const std::string& group : group_names(input.teams)) {
        // A guest at a site competes for its guest group, and not for the site.
        const RankedRows& candidates = is_one_of(group, rules.guest_groups) ? rows : eligible;
        const RankedRows members =
            rank_among(input, candidates, [&](const TeamInfo& team) { return team.is_in(group); });
        list.add_for_ranks("group-winner-" + group_id(group), "Winner of " + group, members, 0, 1);
        if (is_one_of(group, rules.medals.groups)) list.add_medals(members, group);
    }
    return list.awards;
}

}  // namespace xorjudge::contest
