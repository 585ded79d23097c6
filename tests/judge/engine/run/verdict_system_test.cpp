// The verdict rules, through `judge run`, at both sandbox levels.
#include <sched.h>

#include <list>

#include "engine/run/judging.hpp"
#include "formats/package.hpp"
#include "problem/package_dir.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using Verdicts = SandboxLevelTest;

TEST_P(Verdicts, RightAndWrongOutput) {
    EXPECT_THAT(submit("a.c", xor_solution()), Gets("AC"));
    EXPECT_THAT(submit_c(R"(puts("7");)"), GetsSaying("WA", "line 1: expected '6', got '7'"));
}

TEST_P(Verdicts, TooMuchCpuTimeIsTle) {
    write_problem({}, "limits: {time_limit: 0.2}\n");
    const Json result = submit_c(R"(puts("6"); fflush(stdout); spin(20);)");
    EXPECT_THAT(result, GetsSaying("TLE", "time limit of 200 ms"));
    EXPECT_GT(result["cases"][0]["cpu_ms"], 200);
    EXPECT_LT(result["cases"][0]["cpu_ms"], 3000);
}

TEST_P(Verdicts, ASleeperIsEndedAtTheWallLimit) {
    write_problem({}, "limits: {time_limit: 1}\n");
    EXPECT_THAT(submit_c(R"(sleep(12); puts("6");)"), GetsSaying("TLE", "wall time limit of 3 s"));
}

TEST_P(Verdicts, EveryWayToUseTooMuchMemoryIsMle) {
    EXPECT_THAT(submit_c("for (int i = 0; i < 512; ++i) { touch_mib(1); }"), Gets("MLE"));
    EXPECT_THAT(
        submit("a.cpp",
               "#include <vector>\nint main(int n, char**) { std::vector<int> v(1 << 26, n); return v[v[n]]; }"),
        Gets("MLE"));
    EXPECT_THAT(submit_c(R"(memset(all, argc, sizeof all); puts("6");)", "char all[80 << 20];"), Gets("MLE"));
    EXPECT_THAT(
        submit_c("return deep(1 << 20);",
                 "int deep(int n) { volatile char frame[256] = {0}; return n ? deep(n - 1) + frame[n & 1] : 0; }"),
        Gets("MLE"));
}

TEST_P(Verdicts, MoreThanTheHostHasInOnePieceIsMleToo) {
    EXPECT_THAT(submit("a.cpp",
                       "#include <vector>\nint main(int n, char**) { std::vector<char> v; v.reserve(1L << 44); return "
                       "!v.data(); }"),
                GetsSaying("MLE", "asked for far more"));
    EXPECT_THAT(submit_c("all[argc] = 1;", "char all[1L << 44];"), Gets("MLE"));
    EXPECT_THAT(submit_c("memset(all, argc, 100 << 20);", "char all[3L << 30];"), Gets("MLE"));
}

TEST_P(Verdicts, MemoryThatIsNeverTouchedIsFree) {
    EXPECT_THAT(submit_c(R"(char* volatile heap = malloc(1 << 30); heap[0] = all[argc] = 1;
                            if (mmap(0, 1L << 40, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED) puts("6");)",
                         "char all[1 << 30];"),
                Gets("AC"));
}

TEST_P(Verdicts, ACrashIsNamed) {
    EXPECT_THAT(submit_c("abort();"), GetsSaying("RTE", "SIGABRT"));
    EXPECT_THAT(submit_c("*(volatile int*)0 = 1;"), GetsSaying("RTE", "SIGSEGV"));
    EXPECT_THAT(submit_c("all[argc] = 1; *(volatile int*)0 = 1;", "char all[1 << 30];"), GetsSaying("RTE", "SIGSEGV"));
}

TEST_P(Verdicts, NothingThatAProgramSaysDecidesItsVerdict) {
    for (const std::string code : {"42", "124", "137"}) {
        EXPECT_THAT(submit_c(R"(puts("6"); return )" + code + ";"), GetsSaying("RTE", "code " + code));
    }
    EXPECT_THAT(submit_c(R"(fputs("AC Accepted java.lang.OutOfMemoryError std::bad_alloc", stderr); return 1;)"),
                Gets("RTE"));
    EXPECT_THAT(submit_c("raise(SIGXCPU);"), Gets("RTE"));
    EXPECT_THAT(submit_c("raise(SIGKILL);"), Gets("RTE"));
}

TEST_P(Verdicts, ALimitWinsOverACrash) {
    EXPECT_THAT(submit_c("touch_mib(66); abort();"), Gets("MLE"));
    EXPECT_THAT(submit_c(R"(printf("%8400000s", ""); fflush(stdout); abort();)"), Gets("OLE"));
}

TEST_P(Verdicts, TheOutputLimitIsExactAndCountsStandardError) {
    write_problem({}, "limits: {time_limit: 2, output: 1}\n");
    EXPECT_THAT(submit_c(R"(printf("%1048576s", "6");)"), Gets("AC"));
    EXPECT_THAT(submit_c(R"(printf("%1048576s", "6"); fputc('x', stderr);)"), Gets("OLE"));
    for (const std::string stream : {"stdout", "stderr"}) {
        const Json result =
            submit_c(R"(for (int i = 0; i < 100000; ++i) fprintf()" + stream + R"(, "%1000d\n", i); sleep(30);)");
        EXPECT_THAT(result, Gets("OLE"));
        EXPECT_LT(result.dump().size(), 10000U);
    }
}

TEST_P(Verdicts, FilesMayBeWrittenOnlyWhereTheProblemAllowsItAndCountAsOutput) {
    const std::string writes = R"(FILE* file = fopen("notes", "wx"); if (!file) return 1; puts("6");)";
    EXPECT_THAT(submit_c(writes), Gets("RTE"));
    write_problem({{"data/sample/1.in", ""}, {"data/sample/1.ans", "6\n"}},
                  "allow_file_writing: true\nlimits: {time_limit: 2, output: 1}\n");
    EXPECT_THAT(submit("a.c", c_program(writes), {"-j", "1"}), Gets("AC"));
    EXPECT_THAT(submit_c(writes + R"(fprintf(file, "%600000s", ""); printf("%600000s", "");)"), Gets("OLE"));
    EXPECT_THAT(submit_c(writes + R"(for (int i = 0; i < 50; ++i) fprintf(file, "%1000000s", "");)"), Gets("OLE"));
}

TEST_P(Verdicts, ALargeInputMayBeIgnored) {
    write_problem({{"data/secret/1.in", std::string(mib(10).count, '1')}, {"data/secret/1.ans", "6\n"}});
    EXPECT_THAT(submit_c(R"(puts("6");)"), Gets("AC"));
    EXPECT_THAT(submit_c(""), Gets("WA"));
}

TEST_P(Verdicts, AnswersSolutionsAndTheCacheAreOutOfReach) {
    write_problem({{"submissions/accepted/a.c", xor_solution()}});
    for (const fs::path& secret : {files / "problem/data/secret/1.ans", files / "problem/submissions/accepted/a.c",
                                   files / "cache/xorjudge/v1/ledger"}) {
        EXPECT_THAT(submit_c("if (fopen(\"" + secret.string() + R"(", "r") == NULL) puts("6");)"), Gets("AC"));
        EXPECT_THAT(submit("a.c", "#include \"" + secret.string() + "\"\n")["message"],
                    HasSubstr("fatal error: " + secret.string()));
    }
}

TEST_P(Verdicts, APackagesOwnProgramsAreConfinedToo) {
    const std::string secret = files.write("secret", "12 10\n");
    write_problem({{"generators/generators.yaml", "data: {secret: {data: {a: {generate: leak, ans: '6'}}}}\n"},
                   {"generators/leak/build", "#!/bin/sh\necho built > " + secret + "\n exit 0\n"},
                   {"generators/leak/run", "#!/bin/sh\ncat " + secret + "\n"}});
    EXPECT_THAT(submit("a.c", xor_solution()), GetsSaying("none", "the generator `leak` exited with code 1"));
    EXPECT_EQ(read_file(secret), "12 10\n");
}

TEST_P(Verdicts, PermissionsOfTheUsersFilesDoNotMatter) {
    write_problem(
        {{"output_validator/check.c",
          c_checker(R"(int a, b; return fscanf(answer, "%d", &a) + scanf("%d", &b) == 2 && a == b ? 42 : 43;)")}});
    files.write("a.c", xor_solution());
    ASSERT_EQ(Subprocess({"chmod", "-R", "go-rwx", files.path()}).wait().code, 0);
    EXPECT_EQ(judge({"run", "problem", "a.c"}, [] { ::umask(077); }).code, 0);
}

INSTANTIATE_TEST_SUITE_P(SandboxLevel, Verdicts, both_levels(), level_name);

using Ordering = JudgeTest;

FileTexts numbered_cases(int count) {
    FileTexts texts;
    for (int i = 0; i < count; ++i) {
        texts["data/secret/" + std::to_string(i) + ".in"] = std::to_string(i) + "\n";
        texts["data/secret/" + std::to_string(i) + ".ans"] = "ok\n";
    }
    return texts;
}

TEST_F(Ordering, TheFirstFailedCaseDecidesWhateverFinishesFirst) {
    write_problem(numbered_cases(6));
    const std::string source =
        c_program(R"(int n; scanf("%d", &n); if (n == 1) usleep(300000); if (n > 1) abort(); puts(n ? "no" : "ok");)");
    for (const char* threads : {"1", "2", "8"}) {
        const Json result = submit("a.c", source, {"-j", threads});
        EXPECT_THAT(result, Gets("WA"));
        EXPECT_EQ(result["cases"].size(), 2U);
    }
    const Json all = submit("a.c", source, {"--all"});
    EXPECT_THAT(all, Gets("WA"));
    EXPECT_THAT(all["cases"].at(5), Gets("RTE"));
}

TEST_F(Ordering, ABusyMachineAloneGivesNoTle) {
    write_problem({}, "limits: {time_limit: 0.3}\n");
    const std::string body = R"(spin(0.2); puts("6");)";
    ASSERT_THAT(submit_c(body), Gets("AC"));
    const auto to_one_core = [core = static_cast<std::size_t>(::sched_getcpu())] {
        cpu_set_t set{};
        CPU_SET(core, &set);
        ::sched_setaffinity(0, sizeof set, &set);
    };
    std::list<Subprocess> busy_processes;
    for (int i = 0; i < 15; ++i) {
        busy_processes.emplace_back(Strings{"sh", "-c", "i=0; while [ $i -lt 5000000 ]; do i=$((i + 1)); done"},
                                    Strings{}, [&] {
                                        ::setsid();  // each session gets an equal share, where the kernel groups them
                                        to_one_core();
                                    });
    }
    const Json result = judge({"run", "problem", "a.c", "--json"}, to_one_core).json()["results"][0];
    EXPECT_THAT(result, Gets("AC"));
    EXPECT_GT(result["cases"][0]["wall_ms"], 1600) << "the wall limit should have been exceeded";
}

TEST_F(Ordering, OnlyABorderlineTimeIsMeasuredAgain) {
    write_problem({}, "limits: {time_limit: 1}\n");
    const auto announcements = [&](const std::string& seconds) {
        std::string events;
        engine::Engine engine({.cache_folder = files / "cache"},
                              {.started = [&](const std::string& task) { events += task; }});
        const Source source = read_submission(files.write("a.c", c_program("spin(" + seconds + R"(); puts("6");)")));
        engine::judge_submissions(
            engine, formats::read_package(files / "problem"), {source}, {},
            [&](const engine::JudgedSubmission& judged) { events += to_string(judged.judgement.verdict); });
        return events;
    };
    EXPECT_THAT(announcements("0.5"), ::testing::EndsWith("a.cAC"));
    EXPECT_THAT(announcements("0.93"), ::testing::EndsWith("time secret/1 again, aloneAC"));
    EXPECT_THAT(announcements("1.03"), ::testing::EndsWith("time secret/1 again, aloneTLE"));
    EXPECT_THAT(announcements("1.5"), ::testing::EndsWith("a.cTLE"));
}

}  // namespace
}  // namespace xorjudge::testing
