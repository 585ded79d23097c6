// Team lists as forms, course sites and spreadsheets save them.
#include <gmock/gmock.h>

#include "contest/config/roster.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

class TeamList : public ::testing::Test {
protected:
    // Each account as "team|username|name|organization", or else the error.
    std::string read(const std::string& text, const RosterOptions& options = {}, const std::string& name = "a.csv") {
        warnings.clear();
        try {
            const std::vector<AccountConfig> accounts = read_roster(files.write(name, text), options, warnings);
            teams = count_teams(accounts);
            Strings all;
            for (const AccountConfig& account : accounts)
                all.push_back(join(
                    {account.team.id, account.account.username, account.team.name, account.team.organization}, "|"));
            return join(all, " ");
        } catch (const BadInput& error) {
            return error.what();
        }
    }
    static auto says(const std::string& words) { return ::testing::HasSubstr(words); }

    testing::TestFolder files;
    Diagnostics warnings;
    std::size_t teams = 0;
};

TEST_F(TeamList, ExcelsEncodingsAreRead) {
    EXPECT_EQ(read("name;organization\r\nZ\xE8"
                   "bres \x96 1;Universit\xE9\r\n"),
              "1|team1|Zèbres – 1|Université");
    EXPECT_THAT(warnings.at(0).message, says("read as Windows-1252, which gives 'Zèbres – 1'"));
    EXPECT_EQ(read("name\n\xA3\xF3"
                   "d\x9F\n",
                   {.encoding = "Windows-1250"}),
              "1|team1|Łódź|");
    EXPECT_TRUE(warnings.empty());
    EXPECT_EQ(read(std::string("\xFF\xFEZ\0\xE8\0\r\0\n\0", 10)), "1|team1|Zè|");
    EXPECT_THAT(read("PK\3\4..."), says("workbook"));
    EXPECT_THROW(read("name\n", {.encoding = "no-such"}), UsageError);
}

TEST_F(TeamList, AnUnclearColumnIsAskedForAndCanBeNamed) {
    const std::string headings = "\"First name\",\"Last name\",\"ID number\",\"Email address\",Groups\n";
    const std::string people = headings + "Wei,Li,s1,a@example.org,A\nWei,Li,s2,b@example.org,A\nBo,Ek,s3,,B\n";
    EXPECT_THAT(read(people),
                says("add --name-column Groups; for one for each person, add --name-column 'First name'"));
    EXPECT_EQ(read(people, {{.name = {"groups"}}}), "1|team1|A| 2|team2|B|");
    EXPECT_EQ(read(people, {{.name = {"First name", "2"}, .organization = "Groups"}}),
              "1|team1|Wei Li|A 2|team2|Wei Li|A 3|team3|Bo Ek|B");
    EXPECT_EQ(read(headings + "Bo,Ek,s3,,\n"), "1|team1|Bo Ek|");
    EXPECT_THAT(read(people, {{.name = {"Grups"}}}), says("there is no column 'Grups'"));

    const std::string french = "\"Nom d'équipe\";\"École\"\n\"a;b\";Mons\n";
    EXPECT_THAT(read(french), says("which column has the teams' names?"));
    EXPECT_EQ(read(french, {{{"Nom d'équipe"}, "École"}}), "1|team1|a;b|Mons");
    EXPECT_EQ(read("x,Ann\ny,Bo\n", {{.name = {"2"}}}), "1|team1|Ann| 2|team2|Bo|");
}

TEST_F(TeamList, AFormThatIsFilledInTwiceGivesOneAccount) {
    EXPECT_EQ(read("Timestamp,Team name,University\n9:14,LES ZÈBRES,\n9:15,Bo,KTH\n9:20,Les  Zèbres ,Mons\n"),
              "1|team1|Les Zèbres|Mons 2|team2|Bo|KTH");
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_EQ(warnings[0].position.line, 4);
    EXPECT_THAT(warnings[0].message, says("on line 2 too"));
    // Another member answers the second time, and also registers another team.
    EXPECT_EQ(read("Timestamp,Username,What is your team's name?\n1,a@x.org,Ann\n2,b@x.org,Ann\n3,b@x.org,Bo\n"),
              "1|b@x.org|Ann| 2|team2|Bo|");
    EXPECT_EQ(read("ID,Start time,Completion time,Email,Name,Team name\n1,,,a@x.org,Al,Ann\n2,,,b@x.org,Cy,Ann\n"),
              "1|team1|Ann|");
}

TEST_F(TeamList, TeamsOfOneNameStayApartWhereTheListTellsThemApart) {
    for (const char* text :
         {"name,school\nA,KTH\nA,MIT\n", "id,name\n1,A\n2,A\n", "name,email\nA,a@x.org\nA,b@x.org\n"}) {
        read(text);
        EXPECT_EQ(teams, 2U) << text;
        EXPECT_THAT(warnings.at(0).message, says("they stay two teams"));
    }
    EXPECT_THAT(read("name,password\nA,x\nA,y\n"), says("another password on line 2"));
}

TEST_F(TeamList, TwoAccountsOfOneTeamAreOneTeam) {
    for (const auto& [name, text] : testing::FileTexts{
             {"a.csv", "team,username\nAnn,a\nAnn,b\n"},
             {"b.csv", "team id,name,username\n7,Ann,a\n7,Ann,b\n"},
             {"accounts.tsv", "accounts\t1\nteam\tAnn\tteam7a\tx\nteam\tAnn\tteam7b\ty\njury\tJo\tjo\tz\n"},
             {"accounts.yaml",
              "- {username: a, type: team, team_id: 7, name: Ann}\n- {username: b, type: team, team_id: 7}\n"}}) {
        EXPECT_THAT(read(text, {}, name), ::testing::ContainsRegex("a\\|Ann\\| .*b\\|Ann\\|"));
        EXPECT_EQ(teams, 1U) << name;
    }
}

TEST_F(TeamList, NumbersAndHeadingsAreReadAsToolsSaveThem) {
    EXPECT_EQ(read("No.,Team name:\n12.0,Ann\nNo.,Team name:\n13,Bo\n"), "12|team12|Ann| 13|team13|Bo|");
}

TEST_F(TeamList, QuotesInANameAreKept) {
    EXPECT_EQ(read("\"Hello\" World\nThe \"Best\"\n\"Cy\"\n"),
              "1|team1|\"Hello\" World| 2|team2|The \"Best\"| 3|team3|Cy|");
    EXPECT_EQ(read("name,school\n5\" disk,\"a,b\"\n"), "1|team1|5\" disk|a,b");
    EXPECT_THAT(read("name,school\n\"Ann,KTH\nBo,\"MIT\"\n"), says("a.csv:2: a quote here is never closed"));
}

TEST_F(TeamList, ATableThatIsTooLargeIsRefused) {
    EXPECT_THAT(read("name\nAnn" + std::string(70'000, ',') + "\n"), says("at most 64 KiB"));
    std::string wide = "name,school\n";
    for (int i = 0; i < 20; ++i) wide += "t" + std::to_string(i) + std::string(60'000, ',') + "\n";
    EXPECT_THAT(read(wide), says("a million cells"));
}

}  // namespace
}  // namespace xorjudge::contest
