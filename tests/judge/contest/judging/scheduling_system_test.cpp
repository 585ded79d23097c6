// No submission holds up another, and the server looks after its cache while it runs.
#include "tests/support/slow_programs.hpp"
#include "tests/support/with_workers.hpp"

namespace xorjudge::testing {
namespace {

class Scheduling : public WorkersTest {
protected:
    void create_contest_with_long_limit() {
        write_contest();
        files.write("cup/problems.yaml", "- {id: xor, label: A, time_limit: 60}\n");
    }
    bool is_judged(const std::string& id) const {
        return !get("jury", "/site/submissions/" + id).at("result").is_null();
    }
    bool is_being_judged(const std::string& id) const {
        const Json waiting = get("jury", "/site/jury/queue").at("waiting");
        return std::ranges::any_of(waiting, [&](const Json& one) { return one.at("id") == id && one.at("judging"); });
    }
    std::string alerts() const { return get("jury", "/site/state").at("alerts").dump(); }
    void reload_and_wait() const {
        jury_action("reload");
        ASSERT_TRUE(eventually([&] { return alerts().find("Reloading") == std::string::npos; }));
    }

    void expect_trivial_to_overtake() {
        jury_action("start");
        const std::string compiling = submit_code("one", endless_compilation() + xor_solution());
        const std::string looping = submit_code("two", c_program("for (;;) {}"));
        EXPECT_EQ(wait_for_verdict(submit_code("three", xor_solution())), "AC");
        EXPECT_FALSE(is_judged(compiling));
        EXPECT_FALSE(is_judged(looping));
    }
};

TEST_F(Scheduling, ATrivialSubmissionOvertakesASlowCompilationAndAnInfiniteLoopOnOneCore) {
    create_contest_with_long_limit();
    serve({}, 1);
    expect_trivial_to_overtake();
    ::kill(server->pid(), SIGTERM);
    EXPECT_EQ(server->wait().code, 0);
}

TEST_F(Scheduling, ItOvertakesThemOnAWorkerToo) {
    create_contest_with_long_limit();
    serve_for_workers();
    start_worker("only");
    expect_trivial_to_overtake();
}

TEST_F(Scheduling, ARunNearTheLimitIsMeasuredAgainWithoutWaitingForASlowCompilation) {
    write_contest();
    files.write("cup/problems.yaml", "- {id: xor, label: A, time_limit: 0.5}\n");
    serve();
    jury_action("start");
    const std::string compiling = submit_code("one", endless_compilation() + xor_solution());
    const std::string near = c_program(R"(long a, b; scanf("%ld %ld", &a, &b);
        while (a == 1 && clock() < 0.46 * CLOCKS_PER_SEC) {}
        printf("%ld\n", a ^ b);)");
    EXPECT_EQ(wait_for_verdict(submit_code("two", near)), "AC");
    EXPECT_FALSE(is_judged(compiling));
}

TEST_F(Scheduling, AProgramThatAPauseMadeFailIsRunAgainWithoutOne) {
    create_contest_with_long_limit();
    serve({}, 1);
    jury_action("start");
    const std::string sensitive =
        submit_code("one", c_program(R"(long a, b; scanf("%ld %ld", &a, &b); signal(SIGCONT, exit);
        if (a == 1) for (int i = 0; i < 20; ++i) usleep(100000);
        printf("%ld\n", a ^ b);)"));
    const std::string rival = submit_code("two", c_program("sleep(1);"));
    EXPECT_EQ(wait_for_verdict(rival), "WA");
    EXPECT_EQ(wait_for_verdict(sensitive), "AC");
}

TEST_F(Scheduling, JudgingGoesOnDuringAReloadAndARejudgingWaitsForIt) {
    write_contest();
    serve({}, 1);
    jury_action("start");
    EXPECT_EQ(wait_for_verdict(submit_code("one", sum_solution())), "WA");
    files.write("cup/problems/xor/output_validator/check.c", endless_compilation() + c_checker("return 42;"));
    jury_action("reload");
    jury_action("rejudge", {{"submission", "1"}});
    EXPECT_EQ(wait_for_verdict(submit_code("two", xor_solution())), "AC");
    EXPECT_THAT(alerts(), HasSubstr("Reloading"));
    EXPECT_EQ(get("jury", "/site/jury/rejudging")["waiting"], 1);
    ::kill(server->pid(), SIGTERM);
    EXPECT_EQ(server->wait().code, 0);
}

TEST_F(Scheduling, ASubmissionWhoseProblemChangesMeanwhileIsJudgedOnTheNewOne) {
    create_contest_with_long_limit();
    serve({}, 1);
    jury_action("start");
    const std::string id =
        submit_code("one", c_program(R"(long a, b; scanf("%ld %ld", &a, &b); sleep(2); printf("%ld\n", a ^ b);)"));
    ASSERT_TRUE(eventually([&] { return is_being_judged(id); }));
    files.write("cup/problems/xor/data/sample/1.ans", "4\n");
    reload_and_wait();
    EXPECT_EQ(wait_for_verdict(id), "WA");
}

TEST_F(Scheduling, TheServerPreparesItsProblemsAgainWhenItsCacheIsDeleted) {
    use_private_cache();
    write_contest("", {{"output_validator/check.c", c_checker("return 42;")}});
    serve();
    jury_action("start");
    const auto remove = [&](const std::string& name) {
        fs::rename(files / name, files / "removed");
        fs::remove_all(files / "removed");
    };
    remove("cache/xorjudge");
    EXPECT_EQ(wait_for_verdict(submit_code("one", xor_solution())), "AC");
    remove("cache/xorjudge/v1/blobs");
    EXPECT_EQ(wait_for_verdict(submit_code("two", xor_solution())), "AC");
    const JudgeOutput refused = judge({"cache", "clean"});
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, ::testing::AllOf(HasSubstr("another judge"), Not(HasSubstr("fault"))));

    // An edit that the jury has not reloaded must not slip in.
    files.write("cup/problems/xor/output_validator/check.c", c_checker("return 43;"));
    remove("cache/xorjudge");
    EXPECT_TRUE(wait_for_alert("the package has changed"));
    const std::string held = submit_code("three", xor_solution());
    EXPECT_FALSE(is_being_judged(held));
    reload_and_wait();
    EXPECT_EQ(wait_for_verdict(held), "WA");
    EXPECT_THAT(alerts(), Not(HasSubstr("cache")));
}

TEST_F(Scheduling, TheServerTrimsEarlierVersionsFromItsCache) {
    use_private_cache();
    files.write("config/xorjudge/settings.yaml", "version: 1\ncache_size_mib: 2\n");
    write_contest();
    serve();
    jury_action("start");
    for (std::size_t version = 0; version < 3; ++version) {
        files.write("cup/problems/xor/data/secret/SECRETNAME.in", "1 0" + std::string(mib(3).count + version, '\n'));
        reload_and_wait();
    }
    EXPECT_TRUE(eventually([&] {
        return judge({"cache", "--json"}).json().value("size_bytes", SIZE_MAX) < mib(5).count;
    }));
    EXPECT_EQ(wait_for_verdict(submit_code("one", xor_solution())), "AC");
}

TEST_F(Scheduling, TheAlertOfABrokenCompilerEndsWhenItWorksAgain) {
    const std::string library = files / "library";
    files.write("library/bits/stdc++.h", "");
    files.write("config/xorjudge/languages.yaml",
                fmt::format("languages: {{cpp: {{flags: [-I{0}, -include, needed.h], reads: [{0}]}}}}\n", library));
    write_contest();
    files.write("cup/contest.yaml", "id: cup\nduration: 5:00:00\nlanguages: [cpp]\n");
    serve();
    EXPECT_TRUE(wait_for_alert("cannot build even a small program"));
    files.write("library/needed.h", "");
    EXPECT_TRUE(eventually([&] { return alerts() == "{}"; })) << alerts();
}

TEST(NatsConsumer, GivesOutOverAThousandJobsAtOnce) {
    const NatsServer server;
    nats::Connection connection(nats::parse_address(server.url()));
    connection.create_stream("jobs");
    connection.create_consumer("jobs", "crew", std::chrono::minutes(10));
    for (int i = 0; i < 1001; ++i) {
        connection.publish("jobs", "crew", "job");
        ASSERT_TRUE(connection.pull("jobs", "crew", std::chrono::seconds(10))) << i;
    }
}

}  // namespace
}  // namespace xorjudge::testing
