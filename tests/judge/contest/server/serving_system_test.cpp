// A contest on the real server: judging, fixing a problem, crashes and a full disk.
#include <sys/resource.h>
#include <random>
#include <thread>
#include "contest/storage/event_format.hpp"
#include "contest/storage/event_store.hpp"
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {
namespace {

using ServedContest = ServerTest;

TEST_F(ServedContest, ANewContestIsServedAndTakesSubmissionsFromATerminal) {
    write_problem({{"data/sample/1.in", "1 2\n"}, {"data/sample/1.ans", "3\n"}});
    files.write("teams.csv", "Team;Password\r\nAnn;pw-team1\r\nBo;\r\n");
    ASSERT_EQ(judge({"contest", "new", "cup", "--problems", "problem", "--teams", "teams.csv", "--start", "now"}).code,
              0);
    EXPECT_EQ(judge({"contest", "new", "cup", "--problems", "problem"}).code, 2);
    EXPECT_THAT(judge({"contest", "new", "other", "--problems", "nim,xor-swapp"}).err, HasSubstr("xor-swap'"));
    EXPECT_THAT(read_file(files / "cup/slips.html"), HasSubstr("pw-team1"));
    for (const char* name : {"cup/slips.html", "cup/accounts.yaml"})
        EXPECT_EQ(fs::status(files / name).permissions(), fs::perms(0600));
    files.write("cup/contest.yaml", read_file(files / "cup/contest.yaml") + "languages: [c, python3, pypy3]\n");
    EXPECT_THAT(judge({"contest", "standings", "cup"}).out, HasSubstr("Ann"));
    EXPECT_THAT(judge({"contest", "serve", "cup", "--sandbox", "none"}).err, HasSubstr("needs a sandbox"));
    serve();
    EXPECT_THAT(judge({"contest", "serve", "cup", "--listen", "0"}).err, HasSubstr("another server"));

    files.write("a.c", sum_solution());
    EXPECT_THAT(judge({"submit", "a.c", "--url", url}).err, HasSubstr("XORJUDGE_PASSWORD"));
    extra_environment = {"XORJUDGE_PASSWORD=pw-team1"};
    EXPECT_EQ(judge({"submit", "a.c", "--url", url, "--user", "team1", "--json"}).json()["verdict"], "WA");
    extra_environment = {};
    EXPECT_THAT(judge({"submit", files.write("bad.c", "int main() { nonsense; }")}).out,
                ::testing::ContainsRegex("CE\n.*nonsense"));
    EXPECT_EQ(
        judge({"submit", files.write("it's Σ.py", "a, b = map(int, input().split())\nprint(a ^ b)\n"), "-p", "a"}).code,
        0);
    EXPECT_EQ(get("", api + "/submissions/3")["language_id"], "python3");
    EXPECT_THAT(judge({"submit", "a.c", "-p", "Z"}).err, HasSubstr("one of: A"));

    const Json board = judge({"contest", "standings", "cup", "--json"}).json();
    EXPECT_EQ(board["rows"][0]["problems"][0]["num_judged"], 3);
    EXPECT_EQ(board["rows"], get("", api + "/scoreboard")["rows"]);
    ASSERT_EQ(judge({"contest", "export", "cup", "--jury", "--out", "out"}).code, 0);
    EXPECT_EQ(judge({"contest", "standings", "out/event-feed.ndjson", "--json"}).json()["rows"], board["rows"]);
    EXPECT_EQ(read_file(files / "out/sources/1/1-problem/a.c"), sum_solution());
    EXPECT_THAT(read_file(files / "out/site/index.html"), HasSubstr("Ann"));
    EXPECT_EQ(judge({"contest", "export", "cup", "--out", "problem"}).code, 2);
    ::kill(server->pid(), SIGTERM);
    EXPECT_EQ(server->wait().code, 0);
}

TEST_F(ServedContest, AfterEachKillWhatWasAcknowledgedIsJudgedExactlyOnce) {
    serve_and_start("submissions_per_minute: 1000\n");
    std::mt19937 random(1);
    std::map<std::string, std::string> acknowledged;
    for (int restart = 0; restart < 6; ++restart) {
        std::jthread killer([pid = server->pid(), delay = 30 + random() % 300] {
            std::this_thread::sleep_for(std::chrono::milliseconds(delay));
            ::kill(pid, SIGKILL);
        });
        try {
            for (int i = 0; i < 5; ++i) {
                const std::string mark = fmt::format("// {} {}\n", restart, i);
                const std::string id =
                    submit_code(i % 2 == 0 ? "one" : "two", mark + (i < 2 ? xor_solution() : sum_solution()));
                EXPECT_TRUE(acknowledged.emplace(id, i < 2 ? "AC" : "WA").second);
            }
        } catch (const http::Unreachable& cut_off) {
            RecordProperty("cut off", cut_off.what());
        }
        killer.join();
        serve();
    }
    ASSERT_FALSE(acknowledged.empty());
    for (const auto& [id, verdict] : acknowledged) EXPECT_EQ(wait_for_verdict(id), verdict) << id;
    ASSERT_TRUE(eventually([&] { return get("jury", "/site/jury/queue")["count"] == 0; }));

    ASSERT_EQ(judge({"contest", "backup", "cup", "copy/contest.sqlite"}).code, 0);
    EXPECT_EQ(judge({"contest", "backup", "cup", "copy/contest.sqlite"}).code, 2);
    std::map<std::string, std::size_t> counts;
    contest::EventStore(files / "copy").replay([&](const contest::LoggedEvent& logged) {
        ++counts[contest::to_stored(logged.event).kind];
    });
    EXPECT_GE(counts["submission"], acknowledged.size());
    EXPECT_EQ(counts["result"], counts["submission"]);
}

TEST_F(ServedContest, ADiskThatTakesNoMoreRefusesClearlyAndLosesNothing) {
    serve_and_start();
    EXPECT_EQ(wait_for_verdict(submit_code("one", sum_solution())), "WA");
    const auto limit_files = [&](rlim_t size) {
        const rlimit limit{size, RLIM_INFINITY};
        check_syscall(::prlimit(server->pid(), RLIMIT_FSIZE, &limit, nullptr), "limit the server's files");
    };
    limit_files(fs::file_size(files / "cup/contest.sqlite-wal"));
    const http::ClientResponse refused = post_code("one", xor_solution());
    EXPECT_EQ(refused.status, 507);
    EXPECT_THAT(refused.body, HasSubstr("disk is full"));
    EXPECT_THAT(get("jury", "/site/state")["alerts"].dump(), HasSubstr("Nothing can be saved"));
    EXPECT_EQ(get("one", api + "/submissions").size(), 1);
    limit_files(RLIM_INFINITY);
    EXPECT_EQ(submit_code("one", xor_solution()), "2");
    EXPECT_EQ(wait_for_verdict("2"), "AC");
    EXPECT_TRUE(get("jury", "/site/state")["alerts"].empty());
}

TEST_F(ServedContest, AProblemIsFixedInMidContestAndItsJudgingErrorCostsNothing) {
    write_contest("", {{"output_validator/check.c", c_checker("return 7;")}});
    serve();
    jury_action("start");
    EXPECT_EQ(wait_for_verdict(submit_code("one", xor_solution())), "JE");
    EXPECT_EQ(get("jury", "/site/jury/queue")["errors"].size(), 1);
    EXPECT_EQ(get("one", "/site/submissions/1")["report"], Json({{"message", ""}, {"cases", Json::array()}}));
    EXPECT_EQ(get("", api + "/scoreboard")["rows"][0]["problems"][0]["num_judged"], 0);

    jury_action("pause", {{"problem", "xor"}, {"on", true}});
    const std::string held = submit_code("two", xor_solution());
    const auto reload = [&] {
        jury_action("reload");
        std::string alerts;
        EXPECT_TRUE(eventually([&] {
            return (alerts = get("jury", "/site/state")["alerts"].dump()).find("Reloading") == std::string::npos;
        }));
        return alerts;
    };
    files.write("cup/problems/xor/output_validator/check.c", "not C");
    EXPECT_THAT(reload(), HasSubstr("does not compile"));
    fs::remove_all(files / "cup/problems/xor/output_validator");
    EXPECT_EQ(reload(), "{}");
    files.write("cup/problems/xor/data/secret/SECRETNAME.ans", "half-edited, and not reloaded\n");
    EXPECT_EQ(get("jury", "/site/jury/queue")["waiting"][0]["judging"], false);
    jury_action("pause", {{"problem", "xor"}, {"on", false}});
    EXPECT_EQ(wait_for_verdict(held), "AC");

    jury_action("rejudge", {{"outdated", "yes"}});
    Json preview;
    ASSERT_TRUE(eventually([&] { return (preview = get("jury", "/site/jury/rejudging"))["waiting"] == 0; }));
    EXPECT_EQ(preview["total"], 1);
    EXPECT_EQ(preview["moves"][0]["after"]["score"], 1);
    EXPECT_EQ(wait_for_verdict("1"), "JE");
    jury_action("apply-rejudge");
    EXPECT_EQ(wait_for_verdict("1"), "AC");
    Strings kinds;
    for (const Json& entry : get("jury", "/site/jury/log")) {
        if (entry["actor"] == "jury") kinds.push_back(entry["kind"]);
    }
    EXPECT_EQ(join(kinds, " "), "apply-rejudge rejudge pause reload reload pause settings");
}

TEST_F(ServedContest, IoiRulesAddUpSubtasksFromDifferentSubmissionsOnTeamsOwnClocks) {
    write_contest("scoreboard_type: score\nvirtual: true\n",
                  {{"data/secret/apart/test_group.yaml", "max_score: 30\n"},
                   {"data/secret/apart/1.in", "4 1\n"},
                   {"data/secret/apart/1.ans", "5\n"},
                   {"data/secret/equal/test_group.yaml", "max_score: 70\n"},
                   {"data/secret/equal/1.in", "4 4\n"},
                   {"data/secret/equal/1.ans", "0\n"}},
                  "type: scoring\n");
    serve();
    EXPECT_EQ(client_for("one").get("/site/problems/xor").status, 403);
    EXPECT_EQ(client_for("one").send("POST", "/site/own-start", "{}").status, 200);
    EXPECT_EQ(get("one", api + "/problems").size(), 1);
    wait_for_verdict(submit_code("one", sum_solution()));
    wait_for_verdict(submit_code("one", c_program(R"(puts("0");)")));
    EXPECT_EQ(get("one", "/site/submissions/2")["result"]["score"], 70);
    EXPECT_EQ(get("one", "/site/board")["rows"][0]["score"], 100);
    EXPECT_EQ(get("jury", api + "/scoreboard")["rows"][0]["score"]["score"], 100);
    EXPECT_EQ(client_for("two").get("/site/problems/xor").status, 403);
    EXPECT_TRUE(get("two", "/site/board")["problems"].empty());
}

TEST_F(ServedContest, TheFeedStreamsAndItsTokensSurviveARestart) {
    write_contest();
    serve();
    const auto patch = [&](const Json& start) {
        return client_for("jury").send("PATCH", api, Json{{"id", "cup"}, {"start_time", start}}.dump()).status;
    };
    EXPECT_EQ(patch("2001-01-01T00:00:00Z"), 403);
    EXPECT_EQ(patch("2901-01-01T00:00:00+01"), 200);
    jury_action("start");
    const std::string token =
        Json::parse(split(trimmed(client_for("").get(api + "/event-feed?stream=false").body), '\n').back())["token"];
    const auto earlier_handler = std::signal(SIGHUP, SIG_IGN);  // as under nohup
    serve();
    std::signal(SIGHUP, earlier_handler);
    ::kill(server->pid(), SIGHUP);
    const Descriptor feed =
        send_raw("GET " + api + "/event-feed?since_token=" + token + " HTTP/1.1\r\nHost: x\r\n\r\n");
    submit_code("one", xor_solution());
    const std::string events = read_until(feed, R"("judgement_type_id":"AC")");
    EXPECT_THAT(events, ::testing::AllOf(HasSubstr(R"("type":"submissions")"), Not(HasSubstr(R"("type":"teams")"))));
    EXPECT_EQ(client_for("").get(api + "/event-feed?since_token=nonsense").status, 400);
}

TEST_F(ServedContest, UsesATlsCertificate) {
    write_contest();
    const fs::path certificate = files / "certificate.pem";
    ASSERT_EQ(Subprocess({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                          "-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout",
                          files / "key.pem", "-out", certificate})
                  .wait()
                  .code,
              0);
    EXPECT_THAT(
        judge({"contest", "serve", "cup", "--listen", "0", "--certificate", certificate, "--key", certificate}).err,
        HasSubstr("must be a pair"));
    serve({"--certificate", certificate, "--key", files / "key.pem"});
    const Descriptor unfinished_handshake = send_raw("\x16\x03\x01");
    EXPECT_THROW(client_for("").get("/"), http::Unreachable);
    const http::ClientResponse answer =
        http::Client({url, {}, {}, certificate})
            .send("POST", "/site/sign-in", R"({"username": "one", "password": "pw-one"})");
    EXPECT_THAT(answer.headers.at("set-cookie"), HasSubstr("; Secure"));
    ::kill(server->pid(), SIGTERM);
    EXPECT_EQ(server->wait().code, 0);
}

TEST_F(ServedContest, AShutdownThatReachesTheSubmissionFirstGivesNoVerdict) {
    serve_and_start();
    const std::string id = submit_code(
        "one", c_program(R"(long a, b; scanf("%ld %ld", &a, &b); usleep(900000); printf("%ld\n", a ^ b);)"));
    const std::function<bool(const std::string&)> signal_programs_under = [&](const std::string& parent) {
        bool found = false;
        for (const std::string& child : split_words(Subprocess({"pgrep", "--parent", parent}).wait().out)) {
            std::error_code gone;
            const bool is_program = fs::read_symlink("/proc/" + child + "/exe", gone).filename() == "program";
            found = (is_program ? ::kill(std::stoi(child), SIGTERM) == 0 : signal_programs_under(child)) || found;
        }
        return found;
    };
    ASSERT_TRUE(eventually([&] { return signal_programs_under(std::to_string(server->pid())); }));
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    ::kill(server->pid(), SIGTERM);
    EXPECT_EQ(server->wait().code, 0);
    serve();
    EXPECT_EQ(wait_for_verdict(id), "AC");
}

TEST_F(ServedContest, AScoreThatOverflowsIsAJudgingErrorAndIcpcTeamsSeeNoScores) {
    write_contest("",
                  {{"data/secret/test_group.yaml", "max_score: unbounded\n"},
                   {"data/secret/1.in", "1 1\n"},
                   {"data/secret/1.ans", "0\n"},
                   {"data/secret/2.in", "2 2\n"},
                   {"data/secret/2.ans", "0\n"},
                   {"output_validator/check.c", c_checker(R"(say("score.txt", "1e308"); return 42;)")}},
                  "type: scoring\n");
    serve();
    jury_action("start");
    EXPECT_EQ(wait_for_verdict(submit_code("one", xor_solution())), "JE");
    serve();
    EXPECT_THAT(get("jury", "/site/submissions/1")["report"]["message"].dump(), HasSubstr("exceeds 10^15"));
    EXPECT_FALSE(get("one", "/site/submissions/1")["result"].contains("score"));
}

}  // namespace
}  // namespace xorjudge::testing
