// Nothing that a contest has acknowledged is lost, counted twice or changed without the jury's consent.
#include "contest/storage/event_store.hpp"
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {
namespace {

class Durability : public ServerTest {
protected:
    std::string send_with_key(const std::string& code, const std::string& key) const {
        const http::ClientResponse answer = client_for("one").post_form(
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
        jury_action("reload");
        ASSERT_TRUE(eventually([&] { return get("jury", "/site/state").at("alerts").empty(); }));
    }
    void set_points(int small) const {
        files.write("cup/problems/xor/data/secret/small/test_group.yaml", fmt::format("max_score: {}\n", small));
        files.write("cup/problems/xor/data/secret/large/test_group.yaml", fmt::format("max_score: {}\n", 100 - small));
    }
    Json public_rows() const { return get("", api + "/scoreboard").at("rows"); }
};

TEST_F(Durability, ARepeatedSubmissionIsOneSubmissionAlsoAfterACrash) {
    serve_and_start();
    EXPECT_EQ(send_with_key(sum_solution(), "first"), "1");
    EXPECT_EQ(send_with_key(sum_solution(), "second"), "1");
    stop(SIGKILL);
    serve();
    EXPECT_EQ(send_with_key(sum_solution(), "first"), "1");
    EXPECT_EQ(send_with_key(xor_solution(), "second"), "422");
    EXPECT_EQ(get("jury", api + "/submissions").size(), 1);
}

TEST_F(Durability, EditedPointsChangeNoScoreBeforeOrAfterFinalizing) {
    write_contest("scoreboard_type: score\n",
                  {{"data/secret/small/1.in", "3 1\n"},
                   {"data/secret/small/1.ans", "2\n"},
                   {"data/secret/large/1.in", "300 100\n"},
                   {"data/secret/large/1.ans", "328\n"}},
                  "type: scoring\n");
    set_points(30);
    serve();
    jury_action("start");
    for (const char* condition : {"a < 10", "a != 3"})
        wait_for_verdict(submit_code(
            "one",
            c_program(fmt::format(R"(int a, b; scanf("%d %d", &a, &b); printf("%d", {} ? a ^ b : 0);)", condition))));
    const Json rows = public_rows();
    EXPECT_EQ(rows.at(0).at("score").at("score"), 100);
    set_points(10);
    reload();
    EXPECT_EQ(public_rows(), rows);
    jury_action("end");
    ASSERT_TRUE(eventually([&] { return get("jury", "/site/state").at("ended") == true; }));
    EXPECT_THAT(client_for("jury").send("POST", "/site/jury/finalize", "{}").body,
                HasSubstr("before the problem changed"));
    jury_action("finalize", {{"keep_outdated", true}});
    stop();
    set_points(50);
    serve();
    EXPECT_EQ(public_rows(), rows);
}

TEST_F(Durability, NoChangeShortensOrFreezesTheContestWithoutConfirmation) {
    serve_and_start("scoreboard_freeze_duration: 1:00:00\n");
    submit_code("one", sum_solution());
    const http::ClientResponse unasked = client_for("jury").send("POST", "/site/jury/extend", R"({"by": "-4h"})");
    EXPECT_EQ(unasked.status, 409);
    EXPECT_THAT(unasked.body, HasSubstr("freezes at once"));
    const std::string settings = read_file(files / "cup/contest.yaml");
    files.write("cup/contest.yaml", replace_all(settings, "5:00:00", "1:00:00"));
    EXPECT_THAT(client_for("jury").send("POST", "/site/jury/preview/reload", "{}").body,
                HasSubstr("would freeze the scoreboard"));
    files.write("cup/contest.yaml", replace_all(settings, "5:00:00", "6:00:00") + "penalty_time: 5\n");
    EXPECT_THAT(jury_action("preview/reload").dump(),
                ::testing::AllOf(HasSubstr("1 hour longer"), HasSubstr("costs 5 minutes")));
    const Json state = get("jury", "/site/state");
    EXPECT_EQ(state.at("duration"), 18'000'000);
    EXPECT_EQ(state.at("frozen"), false);
    stop();
    serve();
    EXPECT_THAT(server->errors_so_far(), HasSubstr("1 hour longer"));
}

TEST_F(Durability, ARestoredBackupUsesNoIdOrTokenAgainAndKeepsWhatItReplaced) {
    serve_and_start();
    wait_for_verdict(submit_code("one", sum_solution()));
    ASSERT_EQ(judge({"contest", "backup", "cup", "copy.sqlite"}).code, 0);
    const std::string backup = read_file(files / "copy.sqlite");
    const std::string feed = client_for("jury").get(api + "/event-feed?stream=false").body;
    const std::string token = Json::parse(split(trimmed(feed), '\n').back()).at("token");
    EXPECT_EQ(submit_code("two", sum_solution()), "2");
    jury_action("freeze");
    jury_action("extend", {{"by", "1h"}});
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
    const std::string id = submit_code("three", xor_solution());
    EXPECT_GT(std::stoll(id), 1000);
    EXPECT_EQ(wait_for_verdict(id), "AC");
    EXPECT_EQ(get("jury", api + "/submissions").size(), 2);
    EXPECT_EQ(get("", api + "/judgements").size(), 1);
    EXPECT_EQ(client_for("jury").get(api + "/event-feed?stream=false&since_token=" + token).status, 400);
    stop();
    EXPECT_EQ(judge({"contest", "restore", "cup", "cup/before-restore-1.sqlite"}).code, 0);
    serve();
    EXPECT_EQ(get("jury", api + "/submissions/2").at("team_id"), "2");
}

TEST_F(Durability, AServerWhoseDatabaseIsDeletedRefusesSubmissionsAndSavesItsData) {
    serve_and_start();
    wait_for_verdict(submit_code("one", sum_solution()));
    for (const char* suffix : {"", "-wal", "-shm"}) fs::remove(files / "cup/contest.sqlite" += suffix);
    EXPECT_EQ(post_code("two", xor_solution()).status, 503);
    EXPECT_THAT(get("jury", "/site/state").at("alerts").dump(), HasSubstr("was deleted"));
    stop();
    EXPECT_THAT(judge({"contest", "standings", "cup"}).out, HasSubstr(" -1"));
    serve();
    EXPECT_EQ(wait_for_verdict("1"), "WA");
    EXPECT_EQ(submit_code("two", xor_solution()), "2");
    stop();
    for (const char* suffix : {"", "-wal", "-shm"}) fs::remove(files / "cup/contest.sqlite" += suffix);
    serve();
    EXPECT_THAT(server->errors_so_far(), HasSubstr("contest.sqlite is gone"));
}

TEST_F(Durability, ATeamInAVirtualContestIsShownNoRealResult) {
    write_contest(
        fmt::format("virtual: true\nstart_time: {}\n", contest::format_clics_time(contest::wall_clock(), {})));
    serve();
    wait_for_verdict(submit_code("one", xor_solution()));
    // The start is moved back five hours, so that the contest ends and a virtual contest lasts longer than this test.
    stop();
    contest::open_database(files / "cup")
        .query(
            R"(INSERT INTO log (kind, data, time, actor) SELECT 'settings', json_object('start', max(time) - 17999000), max(time), 'jury' FROM log)");
    serve();
    ASSERT_TRUE(eventually([&] { return get("jury", "/site/state").at("ended") == true; }));
    jury_action("finalize");
    EXPECT_EQ(get("two", api + "/judgements").size(), 1);
    EXPECT_EQ(client_for("two").send("POST", "/site/own-start", "{}").status, 200);
    for (const std::string& path : {std::string("/site/reveal"), api + "/event-feed?stream=false"})
        EXPECT_EQ(client_for("two").get(path).status, 403) << path;
    for (const char* type : {"/submissions", "/judgements", "/judgements?submission_id=1", "/awards"})
        EXPECT_EQ(get("two", api + type).size(), 0) << type;
    EXPECT_EQ(client_for("two").get(api + "/awards/winner").status, 404);
    EXPECT_EQ(get("two", api + "/scoreboard").at("rows").at(0).at("score").at("num_solved"), 0);
    EXPECT_EQ(wait_for_verdict(submit_code("two", xor_solution())), "AC");
    EXPECT_EQ(get("two", api + "/judgements").size(), 1);
}

}  // namespace
}  // namespace xorjudge::testing
