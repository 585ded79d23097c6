// Extra time for one team, the cap on submissions, and signing up.
#include "contest/clics/feed_reader.hpp"
#include "contest/model/outstanding.hpp"
#include "tests/support/in_memory_contest.hpp"
#include "tests/support/with_service.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

class ServiceTeamRules : public ServiceTest {
protected:
    std::optional<ErrorKind> extend_team(const std::string& id, const std::string& extra) {
        return error_from([&] { jury_action("extend-team", {{"team", id}, {"extra", extra}}); });
    }
    void solve(const std::string& id, const std::string& problem = "a") {
        submit(id, problem);
        judge_next(Verdict::AC);
    }
    std::optional<ErrorKind> sign_up(const std::string& username, const std::string& key) {
        const Json request{{"key", key}, {"username", username}, {"name", "Team of " + username}};
        return error_from([&] { shared->write()->sign_up(request, "address"); });
    }
    std::string open_sign_up(const char* mode) {
        shared->write()->set_sign_up(jury, {{"mode", mode}});
        return state().sign_up.key;
    }
};

TEST_F(ServiceTeamRules, ExtraTimeCountsForThatTeamOnlyAndKeepsTheResultsHidden) {
    EXPECT_EQ(extend_team("1", "30m"), std::nullopt);
    go_to(5h + 29min);
    solve("1");
    solve("2");
    EXPECT_EQ(scoreboard(true), "1:1/299");
    EXPECT_EQ(scoreboard(false), "");
    for (const char* action : {"thaw", "finalize"})
        EXPECT_EQ(error_from([&] { jury_action(action); }), ErrorKind::forbidden);
    EXPECT_EQ(extend_team("1", "0"), std::nullopt);
    advance(1ms);
    EXPECT_EQ(extend_team("1", "10m"), ErrorKind::forbidden);
    solve("1", "b");
    restart();
    jury_action("finalize");
    EXPECT_EQ(scoreboard(false), "1:1/299");
    EXPECT_EQ(extend_team("1", "2h"), ErrorKind::forbidden);
    write_settings("start_time: 2026-03-28T10:00:00Z\nscoreboard_freeze_duration: 1:00:00\nmedals: {gold: 2}\n");
    EXPECT_THROW(apply_files(), BadInput);

    Feed::Cursor cursor;
    const std::string lines = shared->read_feed().feed.read(cursor, jury, SIZE_MAX);
    EXPECT_EQ(testing::InMemoryContest::summary(read_feed(files.write("feed", lines))), "1:1/299");
}

TEST_F(ServiceTeamRules, ExtraTimeAfterTheEndDoesNotCountWhatWasSentMeanwhile) {
    go_to(5h + 1min);
    solve("1");
    EXPECT_EQ(extend_team("1", "1h"), std::nullopt);
    EXPECT_EQ(scoreboard(true), "");
    solve("1", "b");
    EXPECT_EQ(scoreboard(true), "1:1/299");
    jury_action("count-late");
    EXPECT_EQ(scoreboard(true), "1:2/598");
}

TEST_F(ServiceTeamRules, TheCapIsForOneTeamAndProblemAndSparesWhatCostsNoPenalty) {
    write_settings("start_time: 2026-03-28T10:00:00Z\nmax_submissions: 2\n");
    apply_files();
    go_to(1min);
    for (const Verdict verdict : {Verdict::CE, Verdict::JE, Verdict::WA}) {
        submit("1");
        judge_next(verdict);
    }
    const std::size_t last = shared->write()->submit(team("1"), request_for("a", "last", "key"));
    EXPECT_EQ(error_from([&] { submit("1"); }), ErrorKind::forbidden);
    EXPECT_EQ(shared->write()->submit(team("1"), request_for("a", "last", "key")), last);
    EXPECT_EQ(error_from([&] { submit("1", "b"); }), std::nullopt);
    EXPECT_EQ(error_from([&] { submit("2"); }), std::nullopt);
    go_to(5h);
    EXPECT_EQ(error_from([&] { submit("1"); }), std::nullopt);
}

TEST_F(ServiceTeamRules, SigningUpNeedsTheCurrentLink) {
    EXPECT_EQ(sign_up("ann", ""), ErrorKind::forbidden);
    const std::string key = open_sign_up("open");
    EXPECT_EQ(sign_up("ann", "guess"), ErrorKind::forbidden);
    EXPECT_EQ(sign_up("ann", key), std::nullopt);
    EXPECT_EQ(sign_up("JURY", key), ErrorKind::conflict);
    EXPECT_EQ(sign_up("a:b", key), ErrorKind::invalid);
    open_sign_up("closed");
    EXPECT_EQ(sign_up("bob", key), ErrorKind::forbidden);
    EXPECT_NE(open_sign_up("open"), key);
    restart();
    EXPECT_EQ(state().teams.at(state().accounts.at("ann").team).name, "Team of ann");
}

TEST_F(ServiceTeamRules, ASignUpThatWaitsIsNoTeamAndIsNotPublic) {
    const std::string key = open_sign_up("approval");
    for (const char* username : {"ann", "bob"}) EXPECT_EQ(sign_up(username, key), std::nullopt);
    EXPECT_EQ(sign_up("Ann", key), ErrorKind::conflict);
    restart();
    EXPECT_EQ(shared->read_feed().feed.objects("teams", {}).size(), 3);
    shared->write()->decide_sign_up(jury, {{"username", "ann"}, {"approve", true}});
    shared->write()->decide_sign_up(jury, {{"username", "bob"}, {"approve", false}});
    EXPECT_TRUE(state().accounts.contains("ann"));
    EXPECT_FALSE(state().accounts.contains("bob"));
    EXPECT_TRUE(state().waiting_sign_ups.empty());
}

}  // namespace
}  // namespace xorjudge::contest
