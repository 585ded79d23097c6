// Nothing that a contest has acknowledged is lost, counted twice or changed behind the jury's back.
#include "contest/storage/event_store.hpp"
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {
namespace {

class LostWork : public ServedTest {
protected:
    std::string send_with_key(const std::string& code, const std::string& key) const {
        const http::Answer answer = as("one").post_form(
            api + "/submissions", {{"problem", {}, "xor"}, {"language", {}, "c"}, {"code[]", "a.c", code}},
            {"Idempotency-Key: " + key});
        return answer.status == 201 ? Json::parse(answer.body).at("id").get<std::string>()
                                    : std::to_string(answer.status);
    }
    void stop(int signal = SIGTERM) {
        ::kill(server->pid(), signal);
        server->wait();
    }
    void reload() const {
        act("reload");
        ASSERT_TRUE(eventually([&] { return get("jury", "/site/state").at("alerts").empty(); }));
    }
    void set_points(int small) const {
        files.write("cup/problems/xor/data/secret/small/test_group.yaml", fmt::format("max_score: {}\n", small));
        files.write("cup/problems/xor/data/secret/large/test_group.yaml", fmt::format("max_score: {}\n", 100 - small));
    }
    Json public_rows() const { return get("", api + "/scoreboard").at("rows"); }
};

TEST_F(LostWork, ARepeatedSubmissionIsOneSubmissionAlsoAfterACrash) {
    run_contest();
    EXPECT_EQ(send_with_key(sum_solution(), "first"), "1");
    EXPECT_EQ(send_with_key(sum_solution(), "second"), "1");
    stop(SIGKILL);
    serve();
    EXPECT_EQ(send_with_key(sum_solution(), "first"), "1");
    EXPECT_EQ(send_with_key(xor_solution(), "second"), "422");
    EXPECT_EQ(get("jury", api + "/submissions").size(), 1);
}

TEST_F(LostWork, EditedPointsChangeNoScoreBeforeOrAfterFinalizing) {
    found("scoreboard_type: score\n",
          {{"data/secret/small/1.in", "3 1\n"},
           {"data/secret/small/1.ans", "2\n"},
           {"data/secret/large/1.in", "300 100\n"},
           {"data/secret/large/1.ans", "328\n"}},
          "type: scoring\n");
    set_points(30);
    serve();
    act("start");
    for (const char* condition : {"a < 10", "a != 3"})
        verdict_of(send("one", c_program(fmt::format(
                                   R"(int a, b; scanf("%d %d", &a, &b); printf("%d", {} ? a ^ b : 0);)", condition))));
    const Json rows = public_rows();
    EXPECT_EQ(rows.at(0).at("score").at("score"), 100);
    set_points(10);
    reload();
    EXPECT_EQ(public_rows(), rows);
    act("end");
    ASSERT_TRUE(eventually([&] { return get("jury", "/site/state").at("ended") == true; }));
    EXPECT_THAT(as("jury").send("POST", "/site/jury/finalize", "{}").body, HasSubstr("before the problem changed"));
    act("finalize", {{"keep_outdated", true}});
    stop();
    set_points(50);
    serve();
    EXPECT_EQ(public_rows(), rows);
}

TEST_F(LostWork, NoChangeOfTimeCutsOrFreezesTheContestUnasked) {
    run_contest("scoreboard_freeze_duration: 1:00:00\n");
    send("one", sum_solution());
    const http::Answer unasked = as("jury").send("POST", "/site/jury/extend", R"({"by": "-4h"})");
    EXPECT_EQ(unasked.status, 409);
    EXPECT_THAT(unasked.body, HasSubstr("freezes at once"));
    const std::string settings = read_file(files / "cup/contest.yaml");
    files.write("cup/contest.yaml", replace_all(settings, "5:00:00", "1:00:00"));
    EXPECT_THAT(as("jury").send("POST", "/site/jury/preview/reload", "{}").body,
                HasSubstr("would freeze the scoreboard"));
    files.write("cup/contest.yaml", replace_all(settings, "5:00:00", "6:00:00") + "penalty_time: 5\n");
    EXPECT_THAT(act("preview/reload").dump(),
                ::testing::AllOf(HasSubstr("1 hour longer"), HasSubstr("costs 5 minutes")));
    const Json state = get("jury", "/site/state");
    EXPECT_EQ(state.at("duration"), 18'000'000);
    EXPECT_EQ(state.at("frozen"), false);
    stop();
    serve();
    EXPECT_THAT(server->errors_so_far(), HasSubstr("1 hour longer"));
}

TEST_F(LostWork, ARestoredBackupUsesNoIdOrTokenAgainAndKeepsWhatItReplaced) {
    run_contest();
    verdict_of(send("one", sum_solution()));
    ASSERT_EQ(judge({"contest", "backup", "cup", "copy.sqlite"}).code, 0);
    const std::string backup = read_file(files / "copy.sqlite");
    const std::string feed = as("jury").get(api + "/event-feed?stream=false").body;
    const std::string token = Json::parse(split(trimmed(feed), '\n').back()).at("token");
    EXPECT_EQ(send("two", sum_solution()), "2");
    act("freeze");
    act("extend", {{"by", "1h"}});
    EXPECT_THAT(judge({"contest", "restore", "cup", "copy.sqlite"}).err, HasSubstr("stop it first"));
    stop(SIGKILL);
    files.write("cut.sqlite", backup.substr(0, backup.size() / 2));
    for (const char* wrong : {"cup/contest.yaml", "cut.sqlite", "none.sqlite"})
        EXPECT_EQ(judge({"contest", "restore", "cup", wrong}).code, 2) << wrong;
    EXPECT_EQ(judge({"contest", "restore", "cup", "copy.sqlite", "--json"}).json(),
              Json({{"submissions", 1},
                    {"replaced", "cup/before-restore-1.sqlite"},
                    {"undone", Json::array({"a change of the start or the end"})}}));
    EXPECT_EQ(read_file(files / "copy.sqlite"), backup);

    serve();
    const std::string id = send("three", xor_solution());
    EXPECT_GT(std::stoll(id), 1000);
    EXPECT_EQ(verdict_of(id), "AC");
    EXPECT_EQ(get("jury", api + "/submissions").size(), 2);
    EXPECT_EQ(get("", api + "/judgements").size(), 1);
    EXPECT_EQ(as("jury").get(api + "/event-feed?stream=false&since_token=" + token).status, 400);
    stop();
    EXPECT_EQ(judge({"contest", "restore", "cup", "cup/before-restore-1.sqlite"}).code, 0);
    serve();
    EXPECT_EQ(get("jury", api + "/submissions/2").at("team_id"), "2");
}

TEST_F(LostWork, AServerWhoseDatabaseIsDeletedRefusesSubmissionsAndSavesItsData) {
    run_contest();
    verdict_of(send("one", sum_solution()));
    for (const char* suffix : {"", "-wal", "-shm"}) fs::remove(files / "cup/contest.sqlite" += suffix);
    EXPECT_EQ(post_code("two", xor_solution()).status, 503);
    EXPECT_THAT(get("jury", "/site/state").at("alerts").dump(), HasSubstr("was deleted"));
    stop();
    EXPECT_THAT(judge({"contest", "standings", "cup"}).out, HasSubstr(" -1"));
    serve();
    EXPECT_EQ(verdict_of("1"), "WA");
    EXPECT_EQ(send("two", xor_solution()), "2");
    stop();
    for (const char* suffix : {"", "-wal", "-shm"}) fs::remove(files / "cup/contest.sqlite" += suffix);
    serve();
    EXPECT_THAT(server->errors_so_far(), HasSubstr("contest.sqlite is gone"));
}

TEST_F(LostWork, ATeamOnItsOwnClockIsShownNoRealResult) {
    found(fmt::format("virtual: true\nstart_time: {}\n", contest::time_text(contest::wall_clock(), {})));
    serve();
    verdict_of(send("one", xor_solution()));
    // The start is moved back five hours, so that the contest ends and a team's own clock outlasts this test.
    stop();
    contest::open_database(files / "cup")
        .query(
            R"(INSERT INTO log (kind, data, time, actor) SELECT 'settings', json_object('start', max(time) - 17999000), max(time), 'jury' FROM log)");
    serve();
    ASSERT_TRUE(eventually([&] { return get("jury", "/site/state").at("ended") == true; }));
    act("finalize");
    EXPECT_EQ(get("two", api + "/judgements").size(), 1);
    EXPECT_EQ(as("two").send("POST", "/site/own-start", "{}").status, 200);
    for (const std::string& path : {std::string("/site/reveal"), api + "/event-feed?stream=false"})
        EXPECT_EQ(as("two").get(path).status, 403) << path;
    for (const char* type : {"/submissions", "/judgements", "/judgements?submission_id=1", "/awards"})
        EXPECT_EQ(get("two", api + type).size(), 0) << type;
    EXPECT_EQ(as("two").get(api + "/awards/winner").status, 404);
    EXPECT_EQ(get("two", api + "/scoreboard").at("rows").at(0).at("score").at("num_solved"), 0);
    EXPECT_EQ(verdict_of(send("two", xor_solution())), "AC");
    EXPECT_EQ(get("two", api + "/judgements").size(), 1);
}

}  // namespace
}  // namespace xorjudge::testing
