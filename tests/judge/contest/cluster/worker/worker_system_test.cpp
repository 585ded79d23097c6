// Real workers, with a real nats-server.
#include "tests/support/chaos.hpp"
#include "tests/support/with_workers.hpp"

namespace xorjudge::testing {
namespace {

using Workers = WorkersTest;

std::string solution_after(const std::string& body) {
    return c_program(R"(long a, b; scanf("%ld %ld", &a, &b);)" + body + R"(printf("%ld\n", a ^ b);)");
}

TEST_F(Workers, FetchTheProblemsAheadAndJudgeWithoutThePackage) {
    const std::string checker = c_checker(R"(long want, got = -1; fscanf(answer, "%ld", &want); scanf("%ld", &got);
        return labs(want - got) <= SLACK ? 42 : 43;)");
    write_contest("scoreboard_type: score\n",
                  {{"output_validator/check.c", "#include \"slack.h\"\n" + checker},
                   {"output_validator/slack.h", "#define SLACK {{slack}}\n"},
                   {"submissions/accepted/a.c", "// THE JURY'S SOLUTION\n" + xor_solution()},
                   {"data/secret/small/test_group.yaml", "max_score: 30\n"},
                   {"data/secret/small/1.in", "4 1\n"},
                   {"data/secret/small/1.ans", "5\n"},
                   {"data/secret/large/test_group.yaml", "max_score: 70\n"},
                   {"data/secret/large/1.in", "7654321 7654320\n" + std::string(3 << 20, '\n')},
                   {"data/secret/large/1.ans", "1\n"}},
                  "type: scoring\nconstants: {slack: 1}\n");
    serve_for_workers();
    EXPECT_EQ(fs::status(files / "cup/worker.yaml").permissions(), fs::perms(0600));
    fs::rename(files / "cup/problems", files / "away");
    start_worker("far");
    std::string cached;
    for (const auto& [name, bytes] : read_tree(files / "far/cache")) cached += bytes.substr(0, 5000);
    EXPECT_THAT(cached, HasSubstr("7654321 7654320"));
    EXPECT_THAT(cached, Not(HasSubstr("THE JURY'S SOLUTION")));

    jury_action("start");
    EXPECT_EQ(wait_for_verdict(submit_code("one", solution_after("b ^= a > 99;"))), "AC");
    EXPECT_EQ(wait_for_verdict(submit_code("two", solution_after("if (a > 99) b = 0;"))), "WA");
    EXPECT_EQ(get("two", "/site/submissions/2")["result"]["score"], 30);
    EXPECT_EQ(get_report("2")["worker"], "far");
    EXPECT_EQ(wait_for_verdict(submit_code("two", "\xff is not C")), "CE");
    EXPECT_EQ(post_code("one", xor_solution(), "/site/try").status, 202);
    ASSERT_TRUE(eventually([&] { return get("one", "/site/try").contains("report"); }));
    EXPECT_EQ(get("one", "/site/try")["report"]["cases"][0]["output"], "3\n");

    fs::rename(files / "away", files / "cup/problems");
    files.write("cup/problems/xor/output_validator/slack.h", "#define SLACK 0\n");
    jury_action("reload");
    ASSERT_TRUE(eventually([&] { return !get("jury", "/site/state")["alerts"].contains("reload"); }));
    EXPECT_EQ(wait_for_verdict(submit_code("three", solution_after("b ^= a > 99;"))), "WA");

    const Json shown = get("jury", "/site/jury/workers")["workers"][0];
    EXPECT_THAT(shown["languages"]["c"]["version"].get<std::string>(),
                ::testing::ContainsRegex("gcc.* [0-9]+\\.[0-9]"));
    EXPECT_THAT(shown["sandbox"], ::testing::AnyOf("namespaces", "landlock"));
    EXPECT_GT(shown["speed"], 1);
    EXPECT_THAT(
        client_for("jury").get("/metrics").body,
        ::testing::AllOf(HasSubstr("\nxorjudge_verdicts{verdict=\"WA\"} 2\n"), HasSubstr("\nxorjudge_workers 1\n")));
}

TEST_F(Workers, OneThatLacksALanguageGetsNoJobInIt) {
    write_contest();
    files.write("cup/contest.yaml", "id: cup\nname: The Cup\nduration: 5:00:00\nlanguages: [c, cpython]\n");
    const std::string without_c = "languages: {c: {tool: no-such-compiler}}\n";
    files.write("poor/xorjudge/languages.yaml", without_c);
    files.write("config/xorjudge/languages.yaml", without_c);
    serve({"--nats", nats.url()});
    jury_action("start");
    EXPECT_THAT(start_worker("poor").errors_so_far(), HasSubstr("no jobs in c;"));
    const std::string in_c = submit_code("one", xor_solution());
    EXPECT_TRUE(wait_for_alert("No machine can judge C,"));
    client_for("one").post_form(api + "/submissions",
                                {{"problem", {}, "xor"}, {"language", {}, "cpython"}, {"code[]", "a.py", "print(3)"}});
    EXPECT_EQ(wait_for_verdict("2"), "WA");
    EXPECT_TRUE(get("jury", "/site/submissions/" + in_c)["result"].is_null());
    start_worker("rich");
    EXPECT_EQ(wait_for_verdict(in_c), "AC");
    EXPECT_EQ(get_report(in_c)["worker"], "rich");
}

TEST_F(Workers, ALongJobIsKeptAliveAndSigtermLetsItFinish) {
    write_contest();
    files.write("cup/problems.yaml", "- {id: xor, time_limit: 10}\n");
    extra_environment = {short_timeouts};
    serve_for_workers();
    jury_action("start");
    Subprocess& worker = start_worker("slow");
    const std::string id =
        submit_code("one", solution_after("if (a == 1) sleep(4);"));  // Longer than the redelivery time.
    ASSERT_TRUE(eventually([&] { return is_claimed(id); }));
    FakeWorker rival = fake_worker("rival");
    ::kill(worker.pid(), SIGTERM);
    while (!worker.has_ended()) rival.try_claim_job();
    EXPECT_EQ(rival.ack_subject, "") << "it was delivered again";
    EXPECT_EQ(worker.wait().code, 0);
    EXPECT_EQ(wait_for_verdict(id), "AC");
    EXPECT_EQ(get("jury", "/site/jury/workers")["workers"].size(), 1);
}

TEST_F(Workers, OneThatWasStoppedDoesNotBlameTheProgram) {
    write_contest();
    serve_for_workers();
    jury_action("start");
    const Subprocess& worker = start_worker("sleepy");
    const std::string id =
        submit_code("one", solution_after(R"(if (a == 1) { usleep(1200000); printf("%2000000s", ""); })"));
    ASSERT_TRUE(eventually([&] { return is_claimed(id); }));
    std::this_thread::sleep_for(std::chrono::milliseconds(800));
    ::kill(worker.pid(), SIGSTOP);
    std::this_thread::sleep_for(std::chrono::seconds(3));
    ::kill(worker.pid(), SIGCONT);
    EXPECT_EQ(wait_for_verdict(id), "AC");
}

TEST_F(Workers, OneWhoseCacheIsRuinedGivesNoVerdictsUntilItHasRepairedIt) {
    write_contest();
    serve_for_workers();
    jury_action("start");
    start_worker("unlucky");
    fs::remove_all(files / "unlucky/cache/xorjudge");
    files.write("unlucky/cache/xorjudge", "in the way");
    const std::string id = submit_code("one", xor_solution());
    EXPECT_TRUE(wait_for_alert("unlucky cannot judge"));
    fs::remove(files / "unlucky/cache/xorjudge");
    EXPECT_EQ(wait_for_verdict(id), "AC");
}

TEST_F(Workers, AreToldWhichOfTheirSettingsIsWrong) {
    write_contest();
    serve_for_workers();
    const std::string file = read_file(files / "cup/worker.yaml");
    const std::string token = contest::read_worker_config(files / "cup/worker.yaml").token;
    NatsServer gone;
    gone.kill();
    for (const auto& [from, to, words] : std::vector<std::array<std::string, 3>>{
             {url, url + "/nowhere", "check the URL"},
             {url, replace_all(gone.url(""), "nats:", "http:"), "check the URL under 'server'"},
             {token, std::string(64, 'a'), "the credential is wrong"},
             {"token: ", "token:", "KEY: VALUE"},
             {"token:", "token", "error"},
             {token, token.substr(1), "the token must have 64"},
             {nats.url(), gone.url(), "no NATS server answers"},
             {"SESAME", "SESAME2", "rejected the user or the password"},
             {"version: 1", "version: 2", "version"}}) {
        const JudgeOutput reply = judge({"worker", files.write("wrong.yaml", replace_all(file, from, to))});
        EXPECT_EQ(reply.code, 2) << to;
        EXPECT_THAT(reply.err, ::testing::AllOf(HasSubstr(words), Not(HasSubstr("SESAME")), Not(HasSubstr(token))));
    }
    EXPECT_THAT(judge({"worker", "cup/worker.yaml", "--sandbox", "none"}).err, HasSubstr("needs a sandbox"));
    EXPECT_EQ(get("jury", "/site/jury/workers")["workers"].size(), 0);

    Subprocess& worker = start_worker("dismissed");
    server.reset();
    fs::remove(files / "cup/worker.yaml");
    serve_for_workers();
    const ProcessResult end = worker.wait();
    EXPECT_EQ(end.code, 2);
    EXPECT_THAT(end.err, HasSubstr("the credential is wrong"));
}

TEST_F(Workers, AndTheServerAndNatsStartInAnyOrderOnceTheyHaveMet) {
    write_contest();
    serve_for_workers();
    jury_action("start");
    start_worker("early");
    workers.clear();
    const std::string id = submit_code("one", xor_solution());
    server.reset();
    nats.kill();
    const Subprocess worker(
        command_line({"worker", files / "cup/worker.yaml"}),
        {"XDG_CACHE_HOME=" + (files / "empty-cache").string(), "XDG_CONFIG_HOME=" + (files / "early").string()});
    ASSERT_TRUE(eventually([&] { return worker.errors_so_far().find("Waiting for the server") != std::string::npos; }));
    serve_for_workers();
    EXPECT_THAT(server->errors_so_far(), HasSubstr("no NATS server answers"));
    nats.start();
    EXPECT_EQ(wait_for_verdict(id), "AC");
}

TEST_F(Workers, TrustTheServersCertificateAndNeverGetItsKey) {
    write_contest();
    const fs::path both = files / "both.pem";
    ASSERT_EQ(Subprocess({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                          "-subj", "/CN=cup", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", both, "-out", both})
                  .wait()
                  .code,
              0);
    ASSERT_THAT(read_file(both), HasSubstr("PRIVATE KEY"));
    serve_for_workers({"--certificate", both, "--key", both});
    const std::string file = read_file(files / "cup/worker.yaml");
    EXPECT_THAT(file, ::testing::AllOf(HasSubstr("https://"), Not(HasSubstr("PRIVATE KEY"))));
    files.write("mailed.yaml", std::string(byte_order_mark) + replace_all(file, "\n", "\r\n"));
    start_worker("secure", "mailed.yaml");
}

// This is the test to run under ThreadSanitizer. Both programs exit normally, so a race changes their exit codes.
TEST_F(Workers, AndTheServerJudgeTogetherUnderConcurrentRequestsAndStopCleanly) {
    write_contest("submissions_per_minute: 100\n");
    serve({"--nats", nats.url()}, 1);
    Subprocess& worker = start_worker("busy");
    jury_action("start");
    std::jthread viewer([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            for (const char* path :
                 {"/site/board", "/site/state", "/site/jury/workers", "/site/jury/queue", "/metrics"})
                EXPECT_EQ(client_for("jury").get(path).status, 200) << path;
            EXPECT_EQ(client_for("").get(api + "/scoreboard").status, 200);
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    });
    const Descriptor feed = send_raw("GET " + api + "/event-feed HTTP/1.1\r\nHost: x\r\n\r\n");
    std::vector<std::jthread> teams;
    for (const char* team : {"one", "two", "three"}) {
        teams.emplace_back([&, team] {
            EXPECT_EQ(post_code(team, xor_solution(), "/site/try").status, 202);
            EXPECT_EQ(wait_for_verdict(submit_code(team, sum_solution())), "WA");
            EXPECT_EQ(wait_for_verdict(submit_code(team, xor_solution())), "AC");
        });
    }
    jury_action("reload");
    teams.clear();
    jury_action("rejudge", {{"problem", "xor"}});
    EXPECT_TRUE(eventually([&] { return get("jury", "/site/jury/queue")["count"] == 0; }));
    EXPECT_GT(get("jury", "/site/jury/workers")["workers"][0]["judged"], 0);
    viewer = {};
    for (Subprocess* process : {&worker, &*server}) {
        ::kill(process->pid(), SIGTERM);
        const ProcessResult end = process->wait();
        EXPECT_EQ(end.code, 0) << end.err;
    }
}

TEST(ChaosTest, LosesNothingCountsNothingTwiceAndEndsLikeAnUndisturbedRun) {
    const bool cuts_network = PrivateNetwork::is_possible();
    const ChaosOutcome outcome = ChaosRun(judge_binary(), 1, cuts_network, true).run(60, 5);
    EXPECT_THAT(outcome.violations, ::testing::IsEmpty());
    EXPECT_EQ(outcome.acknowledged, 63);
    EXPECT_EQ(outcome.repeated, 13);
    EXPECT_EQ(outcome.kills.size(), 3);
    EXPECT_GT(outcome.scoreboard.at(0).at("score").at("num_solved"), 0);
    EXPECT_EQ(outcome.scoreboard.dump(), outcome.reference_scoreboard.dump());
    SKIP_IF_UNAVAILABLE(cuts_network ? "" : "no worker was cut off, since only root can make the network for that");
}

}  // namespace
}  // namespace xorjudge::testing
