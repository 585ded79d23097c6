// Communication tasks, two-step tasks and the protocol of CMS. The problems are built here, so no format is involved.
#include <fmt/core.h>
#include <sched.h>

#include <algorithm>

#include "engine/run/judging.hpp"
#include "problem/scoring/fractions.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

MATCHER_P2(IsJudged, verdict, words, "") {
    *result_listener << to_string(arg.verdict) << ": " << arg.message;
    return to_string(arg.verdict) == verdict && has_substring(arg.message, words);
}

// It tells process 0 the secret, and tells each later process what the one before it said. The last must say the
// secret. Like many real managers, it crashes at the end of a file and does nothing about SIGPIPE.
constexpr const char* passes_secret_on = R"(
    int secret, x; fscanf(fopen("input.txt", "r"), "%d", &secret); x = secret;
    for (int i = 1; i < argc; i += 2) {
        FILE *to = fopen(argv[i + 1], "a"), *from = fopen(argv[i], "r");
        fprintf(to, "%d\n", x); fflush(to);
        int got = fscanf(from, "%d", &x);
        if (got == EOF) abort();
        if (got == 0) { puts("0"); fputs("not a number", stderr); return 0; }
    }
    puts(x == secret ? "1" : "0"); fputs(x == secret ? "translate:success" : "translate:wrong", stderr);)";

constexpr const char* repeats_number = R"(int x; scanf("%d", &x); printf("%d\n", x); fflush(stdout);)";
constexpr const char* opens_fifos = R"(freopen(argv[1], "r", stdin); freopen(argv[2], "w", stdout);)";

// Judges C programs on a problem that the test fills in. Each test case has the input 77.
class OlympiadTask : public JudgeTest {
protected:
    Source c_source(const std::string& name, const std::string& body) const {
        const fs::path path = files.write("problem/" + name, c_program(body));
        return {.path = path, .files = {{name, Content::from_string(c_program(body))}}};
    }

    void set_task(TaskType task, int cases = 1) {
        fs::create_directories(files / "problem");
        problem = {.id = "task", .folder = files / "problem", .task = std::move(task), .protocol = CmsProtocol{}};
        problem.limits = {.time = std::chrono::milliseconds(300), .memory = mib(64)};
        problem.answers_are_outputs = false;
        use_fraction_scoring(problem);
        const std::size_t subtask =
            add_subtask(problem, {.name = "secret/all", .aggregation = Aggregation::sum, .max_score = 100});
        for (int i = 0; i < cases; ++i) {
            problem.cases.push_back({.name = fmt::format("secret/{}", i),
                                     .settings = std::make_shared<TestSettings>(),
                                     .input = Content::from_string("77\n"),
                                     .answer = Content::from_string("77\n")});
            add_to_subtask(problem, problem.cases.back(), subtask);
        }
    }

    void set_manager(CommunicationTask task, const std::string& body = passes_secret_on, int cases = 1) {
        set_task(task, cases);
        problem.checker = c_source("manager.c", body);
    }

    Judgement judgement_of(const std::string& body) {
        if (!own_engine) {
            const char* shared = std::getenv("XORJUDGE_TEST_CACHE");
            const fs::path cache = shared != nullptr ? fs::path(shared) / "xorjudge" : files / "cache";
            own_engine.emplace(engine::EngineSettings{.cache_folder = cache, .sandbox_level = level, .threads = 8},
                               engine::EngineEvents{});
        }
        Judgement judgement;
        engine::judge_submissions(*own_engine, problem, {c_source("a.c", body)}, {.run_all = true},
                                  [&](const engine::JudgedSubmission& judged) { judgement = judged.judgement; });
        return judgement;
    }

    std::ptrdiff_t count_of(Verdict verdict, const std::string& body) {
        return std::ranges::count(judgement_of(body).cases, verdict,
                                  [](const auto& result) { return result->verdict; });
    }

    std::optional<sandbox::SandboxLevel> level;
    std::optional<engine::Engine> own_engine;
    Problem problem;
    const std::string repeats = repeats_number;
    const std::string opens = opens_fifos;
};

TEST_F(OlympiadTask, ProcessesGetTheirFifosAndTheirIndex) {
    set_manager({.processes = 3});
    EXPECT_THAT(judgement_of(opens + repeats), IsJudged("AC", ""));
    EXPECT_THAT(judgement_of(opens + repeats + "return argv[3][0] == '1';"), IsJudged("RTE", "process 1: it exited"));
    EXPECT_THAT(judgement_of(opens + R"(puts("5");)"), IsJudged("WA", "the output is not correct"));

    set_manager({.names_fifos = false});
    EXPECT_THAT(judgement_of(repeats + "return argc != 1;"), IsJudged("AC", ""));
    set_manager({.names_fifos = false, .always_gives_index = true});
    EXPECT_THAT(judgement_of(repeats + "return argc != 2 || argv[1][0] != '0';"), IsJudged("AC", ""));
}

TEST_F(OlympiadTask, AProcessThatTalksWithAManagerHasOneCoreAndOtherProgramsKeepAll) {
    const auto has_cores = [](int count) {
        return fmt::format(R"(unsigned long mask[16] = {{0}};
            sched_getaffinity(0, sizeof mask, (cpu_set_t *)mask); int cores = 0;
            for (int i = 0; i < 16; ++i) cores += __builtin_popcountl(mask[i]);
            return cores != {};)",
                           count);
    };
    cpu_set_t allowed{};
    ASSERT_EQ(::sched_getaffinity(0, sizeof allowed, &allowed), 0);
    const int all_cores = CPU_COUNT(&allowed);
    set_manager({.names_fifos = false}, passes_secret_on, 4);
    EXPECT_THAT(judgement_of(repeats + has_cores(1)), IsJudged("AC", ""));
    set_task(BatchTask{}, 4);
    EXPECT_THAT(judgement_of(repeats + has_cores(all_cores)), IsJudged("AC", ""));
}

TEST_F(OlympiadTask, TheFifosMayBeUsedTheOtherWayRound) {
    set_manager({}, replace_all(replace_all(passes_secret_on, "argv[i + 1]", "argv[i + 0]"), "argv[i]", "argv[i + 1]"));
    const std::string reversed = R"(freopen(argv[2], "r", stdin); freopen(argv[1], "w", stdout);)";
    EXPECT_THAT(judgement_of(reversed + repeats), IsJudged("AC", ""));
    EXPECT_THAT(judgement_of(reversed + "abort();"), IsJudged("RTE", "SIGABRT"));
    EXPECT_THAT(judgement_of(reversed + R"(puts("x"); return 1;)"), IsJudged("WA", "not a number"));
}

TEST_F(OlympiadTask, TheVerdictIsTheSameOnEveryRunUnderLoad) {
    set_manager({}, passes_secret_on, 25);
    EXPECT_EQ(count_of(Verdict::WA, opens + R"(puts("x"); return 1;)"), 25);
    EXPECT_EQ(count_of(Verdict::WA, opens + R"(for (int i = 0; i < 9000000; ++i) puts("x");)"), 25);
    EXPECT_EQ(count_of(Verdict::RTE, "abort();"), 25);
    EXPECT_EQ(count_of(Verdict::RTE, opens + repeats + "return 1;"), 25);
}

TEST_F(OlympiadTask, AProcessThatFailsOrLeavesEarlyNeverGivesJe) {
    set_manager({.processes = 2});
    EXPECT_THAT(judgement_of(""), IsJudged("WA", "process 0: it ended while the manager still waited"));
    EXPECT_THAT(judgement_of("if (argv[3][0] == '1') touch_mib(80);" + opens + repeats), IsJudged("MLE", "process 1"));
    EXPECT_THAT(judgement_of(opens + R"(int x; scanf("%d", &x); printf("%d\n", x); scanf("%d", &x);)"),
                IsJudged("TLE", "flush"));
}

TEST_F(OlympiadTask, AManagerMayWriteAnyAmountToAProcessThatHasEnded) {
    set_manager({}, R"(FILE* to = fopen(argv[2], "w"); for (int i = 0; i < 300000; ++i) fputs("123\n", to);
                       fclose(to); puts(fgetc(fopen(argv[1], "r")) == 'y' ? "1" : "0");)");
    EXPECT_THAT(judgement_of(opens + R"(puts("y");)"), IsJudged("AC", ""));
    EXPECT_THAT(judgement_of(opens + "abort();"), IsJudged("RTE", ""));
    EXPECT_THAT(judgement_of(""), IsJudged("WA", ""));
    // The end of the file arrives while the manager is running, however late the process opens the FIFO.
    EXPECT_THAT(judgement_of("usleep(50000);" + opens + R"(while (getchar() != EOF); puts("y");)"), IsJudged("AC", ""));
}

TEST_F(OlympiadTask, TheTimeLimitIsForAllProcessesAndTheMemoryLimitForEach) {
    set_manager({.processes = 3});
    EXPECT_THAT(judgement_of("spin(0.13);" + opens + repeats), IsJudged("TLE", "its 3 processes together"));
    EXPECT_THAT(judgement_of("touch_mib(30);" + opens + repeats), IsJudged("AC", ""));
}

TEST_F(OlympiadTask, AManagerThatFailsByItselfGivesJe) {
    set_manager({}, replace_all(passes_secret_on, " puts(x == secret", " abort(); puts(x == secret"));
    EXPECT_THAT(judgement_of(opens + repeats), IsJudged("JE", "the manager was killed by SIGABRT"));
}

TEST_F(OlympiadTask, ACheckerMayJudgeWhatTheManagerPrints) {
    set_manager({}, replace_all(passes_secret_on, R"(puts(x == secret ? "1" : "0");)", R"(printf("%d\n", x + 1);)"));
    problem.protocol = CmsProtocol{.interactor_writes_output = true};
    problem.extra_checkers = {c_source("checker.c", R"(int answer, got;
        fscanf(fopen(argv[2], "r"), "%d", &answer); fscanf(fopen(argv[3], "r"), "%d", &got);
        puts(answer != 78 ? "junk" : got == answer ? "1" : "0.25");)")};
    problem.answer_solutions = {c_source("model.c", opens + repeats)};
    TestCase& test = problem.cases.front();
    test.answer.reset();
    test.answer_solution = 0;
    test.from_generator_rule = true;
    EXPECT_EQ(judgement_of(opens + repeats).score, 100);
    const Judgement partial = judgement_of(opens + R"(puts("5");)");
    EXPECT_EQ(partial.score, 25);
    EXPECT_FALSE(partial.is_fully_accepted());
}

TEST_F(OlympiadTask, ACheckerThatPrintsNoScoreFromZeroToOneGivesJe) {
    // Each test case's answer is what the checker prints, and its input is the checker's message.
    const std::vector<std::tuple<std::string, std::string, const char*, const char*>> cases{
        {"1.0\r\n", "translate:success", "AC", ""},
        {"5e-1\nmore", "translate:partial", "AC", "50% of the points: the output is partly correct"},
        {"0", "Too long\nADMIN_MESSAGE: 9 > 8", "WA", "Too long\n9 > 8"},
        {"0", "Judge Failure; Contact staff!\nno answer", "JE", "no answer"},
        {"", "", "JE", "printed nothing"},
        {"nan", "", "JE", "'nan'"},
        {"1 point", "", "JE", "'1 point'"},
        {"-0.5", "", "JE", "'-0.5'"},
        {"1.5", "", "JE", "'1.5'"}};
    set_task(BatchTask{}, static_cast<int>(cases.size()));
    problem.checker = c_source("checker.c", R"(int c; FILE *input = fopen(argv[1], "r"), *answer = fopen(argv[2], "r");
        while ((c = fgetc(answer)) != EOF) putchar(c);
        while ((c = fgetc(input)) != EOF) fputc(c, stderr);)");
    for (std::size_t i = 0; i < cases.size(); ++i) {
        problem.cases[i].answer = Content::from_string(std::get<0>(cases[i]));
        problem.cases[i].input = Content::from_string(std::get<1>(cases[i]));
    }
    const TestResults results = judgement_of("").cases;
    for (std::size_t i = 0; i < cases.size(); ++i)
        EXPECT_THAT(results.at(i).value(), IsJudged(std::get<2>(cases[i]), std::get<3>(cases[i]))) << i;
    EXPECT_EQ(results.at(2).value().team_message, "Too long");
}

TEST_F(OlympiadTask, OnlyOneFilePassesFromTheFirstStepToTheSecond) {
    set_task(TwoStepTask{});
    const auto steps = [](const std::string& first, const std::string& second) {
        return fmt::format(
            R"(int x = 0; if (argv[1][0] == '0') {{ scanf("%d", &x); {} }} else {{ {} printf("%d\n", x); }})", first,
            second);
    };
    const std::string writes = R"(fprintf(fopen(argv[2], "w"), "%d", x);)";
    const std::string reads = R"(fscanf(fopen(argv[2], "r"), "%d", &x);)";
    EXPECT_THAT(judgement_of(steps(writes, reads)), IsJudged("AC", ""));
    const std::string cheats = R"(scanf("%d", &x); if (fopen("other", "r")) x = 77;)";
    EXPECT_THAT(judgement_of(steps(R"(puts("77"); fopen("other", "w");)", cheats)), IsJudged("WA", "got '0'"));
    EXPECT_THAT(judgement_of(steps(writes + "return 3;", reads)), IsJudged("RTE", "code 3"));
    EXPECT_THAT(judgement_of(steps(writes + "spin(0.4);", reads)), IsJudged("TLE", ""));
}

class ManagerFifos : public OlympiadTask, public ::testing::WithParamInterface<sandbox::SandboxLevel> {};

TEST_P(ManagerFifos, ProcessesCanOpenTheirOwnAndShareNothingElse) {
    SKIP_IF_UNAVAILABLE(why_unavailable(GetParam()));
    level = GetParam();
    // Both processes hold the lock until the manager has ended.
    const std::string program = R"(int flock(int, int);
        if (flock(open("/bin/sh", O_RDONLY), 2 | 4) != 0) return 1;
        if (open(".fifos/to0", O_RDONLY) >= 0 || open("input.txt", O_RDONLY) >= 0) return 2;
        if (!freopen(argc > 2 ? argv[1] : "/dev/stdin", "r", stdin)) return 3;
        if (!freopen(argc > 2 ? argv[2] : "/dev/stdout", "w", stdout)) return 4;)" +
                                repeats + "while (getchar() != EOF);";
    for (const bool names_fifos : {true, false}) {
        set_manager({.processes = 2, .names_fifos = names_fifos});
        EXPECT_THAT(judgement_of(program), IsJudged("AC", "")) << names_fifos;
    }
}

INSTANTIATE_TEST_SUITE_P(SandboxLevel, ManagerFifos, both_levels(), level_name);

}  // namespace
}  // namespace xorjudge::testing
