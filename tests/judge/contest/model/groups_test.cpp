// Groups of teams: their scoreboards, their awards, and how files name them.
#include <gmock/gmock.h>

#include "contest/config/roster.hpp"
#include "contest/config/scaffold.hpp"
#include "contest/model/groups.hpp"
#include "tests/support/in_memory_contest.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

using testing::InMemoryContest;

// The teams finish in the order of their ids. Team 1 is a guest at the site North.
InMemoryContest contest_with_groups(const Medals& medals) {
    InMemoryContest cup({.medals = medals, .guest_groups = Strings{"Guests"}});
    const std::vector<Strings> groups{{"North", "Guests"}, {"Div 2"}, {"North"}, {"North", "Div 2"}};
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const std::string id = std::to_string(i + 1);
        cup.record(TeamUpdated{{.id = id, .name = "Team " + id, .groups = groups[i]}});
        cup.at(10.0 * static_cast<double>(i + 1)).submit_and_judge(id, "a", Verdict::AC);
    }
    return cup;
}

std::map<std::string, std::string> winners_by_citation(const InMemoryContest& cup) {
    std::map<std::string, std::string> winners;
    for (const Json& award : clics_awards(scoreboard_input(cup.state, true, cup.now))) {
        EXPECT_TRUE(is_clics_id(text_member(award, "id")));
        if (!award.at("team_ids").empty()) winners[award.at("citation")] = join(award.at("team_ids"), " ");
    }
    return winners;
}

TEST(Groups, AGuestIsRankedButWinsOnlyItsGuestGroup) {
    const InMemoryContest cup = contest_with_groups({.gold = 1, .silver = 1});
    EXPECT_EQ(cup.scoreboard(), "1:1/10 2:1/20 3:1/30 4:1/40");
    const std::map<std::string, std::string> expected{
        {"Winner", "2"},           {"Gold medal", "2"},      {"Silver medal", "3"},   {"First to solve problem a", "2"},
        {"Winner of Guests", "1"}, {"Winner of North", "3"}, {"Winner of Div 2", "2"}};
    EXPECT_EQ(winners_by_citation(cup), expected);
}

TEST(Groups, MayEachHaveTheirOwnMedals) {
    const auto winners = winners_by_citation(contest_with_groups({.gold = 1, .silver = 1, .groups = {"North"}}));
    EXPECT_EQ(winners.at("Gold medal in North"), "3");
    EXPECT_EQ(winners.at("Silver medal in North"), "4");
    EXPECT_FALSE(winners.contains("Gold medal"));
}

TEST(Groups, HaveScoreboardsAndComeBeforeTheirTeamsInTheFeed) {
    const InMemoryContest cup = contest_with_groups({});
    const ScoreboardInput input = scoreboard_input(cup.state, false, cup.now);
    EXPECT_EQ(InMemoryContest::summary(only_group(input, "div 2")), "2:1/20 4:1/40");
    EXPECT_EQ(rank_teams(only_group(input, group_id("Div 2"))).back().rank, 2);
    EXPECT_THROW(only_group(input, "South"), ContestError);
    const std::string lines = cup.feed_lines({});
    EXPECT_LT(lines.find(R"({"id":"North","name":"North"})"), lines.find(R"("group_ids":["North","Guests"])"));
    EXPECT_THAT(lines, ::testing::HasSubstr(R"("group_ids":["North","Guests"])"));
}

TEST(Groups, ComeFromATeamListWithOneSpellingAndSurviveAccountsYaml) {
    const testing::TestFolder files;
    Diagnostics warnings;
    const fs::path list =
        files.write("teams.csv", "Team;Division;Site;Seat\r\nOwls;Div 1;North;A7\r\nBats;DIV  1;;\r\n");
    const std::string text = accounts_yaml(with_passwords_and_jury(read_roster(list, {}, warnings)));
    const AccountConfigs accounts = read_accounts(Yaml::parse(text, "accounts.yaml"), warnings);
    EXPECT_EQ(accounts.at(1).team.groups, (Strings{"Div 1", "North"}));
    EXPECT_EQ(accounts.at(1).team.seat, "A7");
    EXPECT_EQ(accounts.at(2).team.groups, Strings{"Div 1"});
    EXPECT_TRUE(warnings.empty());

    const fs::path marks = files.write(
        "marks.csv",
        "Team,Division,Site,Groups,Room,Seat No.\nA,1,1,\"Red, Blue\",R1,5\nB,N/A,\"Washington, D.C.\",-,,\n");
    const AccountConfigs marked = read_roster(marks, {}, warnings);
    EXPECT_THAT(marked.at(0).team.groups, ::testing::UnorderedElementsAre("Division 1", "Site 1", "Red", "Blue"));
    EXPECT_EQ(marked.at(0).team.seat, "R1 5");
    EXPECT_EQ(marked.at(1).team.groups, Strings{"Washington, D.C."});

    files.write("groups.json", R"([{"id": "7", "name": "Asia"}])");
    const fs::path clics = files.write("teams.json", R"([{"id": "1", "name": "Owls", "group_ids": ["7"]}])");
    EXPECT_EQ(read_roster(clics, {}, warnings).at(0).team.groups, Strings{"Asia"});
}

}  // namespace
}  // namespace xorjudge::contest
