// Standard streams that lose nothing, submissions whose driver forks, and paused runs.
#include <thread>

#include "sandbox/run.hpp"
#include "sandbox/run_control.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using Streams = SandboxLevelTest;

TEST_P(Streams, NodeLosesNoOutputWhenItExitsAtOnce) {
    std::string lines;
    for (int i = 0; i < 300'000; ++i) lines += std::to_string(i) + "\n";
    const std::string printer = "console.log(Array.from({length: 300000}, (_, i) => i).join('\\n')); process.exit();";
    write_problem({{"data/secret/1.in", "\n"}, {"data/secret/1.ans", lines}}, "limits: {time_limit: 5, output: 4}\n");
    EXPECT_THAT(submit("a.js", printer), Gets("AC"));
    EXPECT_THAT(submit("b.js", "for (;;) console.error('x'.repeat(9999));"), GetsSaying("OLE", "standard error"));

    const std::string reader =
        R"(usleep(300000); int n = 0; while (scanf("%*d") == 0) ++n; return n == 300000 ? 42 : 43;)";
    write_problem({{"output_validator/talk.c", c_checker(reader)}}, "type: interactive\nlimits: {time_limit: 5}\n");
    EXPECT_THAT(submit("a.js", printer), Gets("AC"));
}

INSTANTIATE_TEST_SUITE_P(SandboxLevel, Streams, both_levels(), level_name);

class ForkingDriver : public SandboxLevelTest {
protected:
    // `driver` has the two numbers in a and b, and may call the submission's solve().
    Json submit_with_driver(const std::string& driver, const std::string& solve) const {
        const std::string head = "#include <sys/wait.h>\nlong solve(long a, long b);";
        const std::string body = R"(long a, b; scanf("%ld %ld", &a, &b);)" + driver;
        write_problem({{"include/c/driver.c", c_program(body, head)}}, "limits: {time_limit: 0.5, memory: 64}\n");
        return submit("solve.c", "long solve(long a, long b) { " + solve + " }\n");
    }
};

TEST_P(ForkingDriver, GetsAnswersThroughPipesAndSharedMemory) {
    const std::string driver = R"(
        long* shared = mmap(0, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        int ends[2]; pipe(ends);
        if (fork() == 0) { *shared = solve(a, b); _exit(0); }
        wait(0);
        if (fork() == 0) { a = solve(*shared, 0); write(ends[1], &a, sizeof a); _exit(0); }
        read(ends[0], &b, sizeof b); printf("%ld\n", b);)";
    EXPECT_THAT(submit_with_driver(driver, "return a ^ b;"), Gets("AC"));
    EXPECT_THAT(submit_with_driver(driver, "return a + b;"), Gets("WA"));
}

TEST_P(ForkingDriver, HasTimeAndMemoryCountedOverAllItsProcesses) {
    const auto verdict_after = [&](const std::string& work) {
        return submit_with_driver(work + R"(printf("%ld\n", solve(a, b));)", "return a ^ b;");
    };
    const std::string in_turn = "for (int i = 0; i < 5; ++i) { if (fork() == 0) { spin(0.2); _exit(0); } wait(0); }";
    EXPECT_THAT(verdict_after(in_turn), GetsSaying("TLE", "exceeded the time limit"));
    EXPECT_THAT(verdict_after("signal(SIGCHLD, SIG_IGN);" + in_turn), GetsSaying("TLE", "exceeded the time limit"));
    EXPECT_THAT(verdict_after("fork(); fork(); touch_mib(25); sleep(1);"), Gets("MLE"));
    EXPECT_THAT(verdict_after(
                    "for (int i = 0; i < 9; ++i) *(char*)mmap(0, 10 << 20, 3, MAP_SHARED | MAP_ANONYMOUS, -1, 0) = 1;"),
                Gets("MLE"));
    // Pages that a fork shares count once.
    EXPECT_THAT(
        verdict_after("touch_mib(30); for (int i = 0; i < 3; ++i) if (fork() == 0) { usleep(200000); _exit(0); }"
                      "while (wait(0) > 0) {}"),
        Gets("AC"));
    EXPECT_THAT(verdict_after("for (int i = 0, child; i < 100; ++i) { if ((child = fork()) < 0) return 1;"
                              "if (child == 0) { sleep(2); _exit(0); } } sleep(1);"),
                Gets("RTE"));
}

INSTANTIATE_TEST_SUITE_P(SandboxLevel, ForkingDriver, both_levels(), level_name);

// Pauses a run once, for longer than its wall time limit.
class OnePause : public sandbox::RunControl {
public:
    bool wants_pause() override { return held.count == 0; }
    void wait_paused(Bytes memory) override {
        held = memory;
        std::this_thread::sleep_for(std::chrono::milliseconds(1500));
    }
    void on_run_ended(const sandbox::Outcome& /*outcome*/) override {}

    Bytes held;
};

using Pausing = SandboxLevelTest;

TEST_P(Pausing, StopsEveryProcessAndCountsAgainstNoLimit) {
    sandbox::Sandbox sandbox({.spool_folder = files.path(), .level = GetParam()});
    const sandbox::Limits limits{
        .cpu = std::chrono::seconds(5), .wall = std::chrono::milliseconds(1400), .memory = mib(64), .output = mib(1)};
    // The child prints whether it saw a gap of a second.
    const fs::path source =
        files.write("a.c", c_program(R"(
        if (fork() > 0) return wait(0) < 0;
        long longest = 0;
        for (int i = 0; i < 12; ++i) { long before = now(); usleep(50000); if (now() - before > longest) longest = now() - before; }
        printf("%d", longest >= 1000);)",
                                     "#include <sys/wait.h>\n"
                                     "long now() { struct timespec t; clock_gettime(CLOCK_MONOTONIC, &t); return "
                                     "t.tv_sec * 1000 + t.tv_nsec / 1000000; }"));
    ASSERT_EQ(Subprocess({"gcc", "-w", "-o", files / "a", source}).wait().code, 0);
    const auto instance = sandbox.fresh_instance({.files = {{"a", Content::from_file(files / "a")}}, .may_fork = true});
    OnePause control;
    const sandbox::RunResult result = sandbox::run(*instance, {{"./a"}, {}, limits}, {});
    EXPECT_TRUE(result.outcome.exited_with(0)) << sandbox::describe_outcome(result.outcome, limits);
    EXPECT_EQ(result.output.text(), "1");
    EXPECT_GT(control.held.count, 0U);
}

INSTANTIATE_TEST_SUITE_P(SandboxLevel, Pausing, both_levels(), level_name);

}  // namespace
}  // namespace xorjudge::testing
