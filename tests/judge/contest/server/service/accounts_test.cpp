// The jury's changes to teams, and what a reload of accounts.yaml does to them.
#include "contest/clics/objects.hpp"
#include "tests/support/with_service.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

class ServiceAccounts : public ServiceTest {
protected:
    std::optional<ErrorKind> rename(const std::string& id, const std::string& name,
                                    const std::string& organization = {}) {
        return error_from([&] {
            shared->write()->edit_team(jury, {{"team", id}, {"name", name}, {"organization", organization}});
        });
    }
    std::optional<ErrorKind> remove(const std::string& id) {
        return error_from([&] { shared->write()->remove_team(jury, {{"team", id}}); });
    }
    bool has_team(const std::string& id) { return shared->read()->state().teams.contains(id); }
    void list_only_team(const std::string& entry) {
        files.write("accounts.yaml", "- {username: jury, password: x, type: admin}\n" + entry);
        apply_files();
    }
};

TEST_F(ServiceAccounts, ANewNameLastsUntilTheSameEntryIsEdited) {
    list_only_team("- {username: a, password: x, type: team, team_id: 1, name: Old}\n");
    EXPECT_EQ(rename("1", "New"), std::nullopt);
    restart();
    EXPECT_EQ(shared->read()->state().teams.at("1").name, "New");
    list_only_team("- {username: a, password: x, type: team, team_id: 1, name: Edited}\n");
    EXPECT_EQ(shared->read()->state().teams.at("1").name, "Edited");
}

TEST_F(ServiceAccounts, TwoTeamsHaveTheSameNameOnlyInDifferentOrganizations) {
    EXPECT_EQ(rename("1", "Équipe"), std::nullopt);
    EXPECT_EQ(rename("1", "ÉQUIPE"), std::nullopt);
    EXPECT_EQ(rename("2", " équipe "), ErrorKind::conflict);
    EXPECT_EQ(error_from([&] { shared->write()->add_team(jury, {{"name", "Équipe"}}); }), ErrorKind::conflict);
    EXPECT_EQ(rename("2", "Équipe", "Lyon"), std::nullopt);
}

TEST_F(ServiceAccounts, ARemovedTeamReturnsOnlyIfItIsListedAnew) {
    const std::string entry = "- {username: a, password: x, type: team, team_id: 1}\n";
    list_only_team(entry);
    EXPECT_EQ(remove("1"), std::nullopt);
    restart();
    EXPECT_FALSE(has_team("1"));
    list_only_team("");
    list_only_team(entry);
    EXPECT_TRUE(has_team("1"));
    go_to(1min);
    submit("1");
    EXPECT_EQ(remove("1"), ErrorKind::forbidden);
}

TEST_F(ServiceAccounts, MedalsGoToTheRanksThatHaveScored) {
    write_settings("start_time: 2026-03-28T10:00:00Z\nmedals: {enabled: true, gold: 1, bronze: 5}\n");
    restart();
    ScoreboardInput input{.rules = shared->read()->state().rules, .problems = {{.id = "a"}}};
    for (const char* id : {"1", "2", "3", "4"}) input.teams.push_back({.id = id});
    for (const std::size_t team : {0U, 1U, 2U})
        input.attempts.push_back({.team = team, .time = Minutes(team / 2), .outcome = Attempt::Outcome::solved});
    std::map<std::string, Json> winners;
    for (const Json& award : clics_awards(input)) winners[award.at("id")] = award.at("team_ids");
    EXPECT_EQ(winners.at("gold-medal"), Json::array({"1", "2"}));
    EXPECT_EQ(winners.at("bronze-medal"), Json::array({"3"}));
    EXPECT_FALSE(winners.contains("silver-medal"));
}

}  // namespace
}  // namespace xorjudge::contest
