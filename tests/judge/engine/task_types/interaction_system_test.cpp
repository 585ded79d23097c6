// Interactive and multi-pass problems.
#include <fmt/core.h>

#include <algorithm>

#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

// Speaks first, answers "? x" with x XOR the secret at most 5 times, and wants "! secret" and then silence. It does
// nothing about SIGPIPE.
std::string guessing_interactor() {
    return c_checker(R"(
        int secret, x; char kind; fscanf(input, "%d", &secret);
        puts("ready"); fflush(stdout);
        for (int asked = 0; ; ++asked) {
            if (scanf(" %c %d", &kind, &x) != 2) { puts("bye"); fflush(stdout); say("judgemessage.txt", "no query"); return 43; }
            if (kind == '!') return x == secret && scanf(" %c", &kind) == EOF ? 42 : 43;
            if (kind != '?' || asked == 5) { say("judgemessage.txt", "bad query"); return 43; }
            printf("%d\n", x ^ secret); fflush(stdout);
        })");
}

constexpr const char* solves = R"(char word[9]; int x; scanf("%8s", word); puts("? 0"); fflush(stdout); scanf("%d", &x);
                                  printf("! %d\n", x); fflush(stdout);)";

class Interaction : public SandboxLevelTest {
protected:
    void interactive(const std::string& interactor = guessing_interactor(), int cases = 1) {
        FileTexts texts{{"output_validator/interact.c", interactor}};
        for (int i = 0; i < cases; ++i) texts[fmt::format("data/secret/{:04}.in", i)] = "77\n";
        write_problem(texts, "type: interactive\nlimits: {time_limit: 0.3, memory: 64}\n");
    }

    std::ptrdiff_t cases_with(const char* verdict, const std::string& body) {
        const Json cases = submit("a.c", c_program(body), {"--all", "-j", "8"})["cases"];
        return std::ranges::count_if(cases, [&](const Json& result) { return result["verdict"] == verdict; });
    }
};

TEST_P(Interaction, ARightDialogueIsAcceptedAndAWrongOneIsNot) {
    interactive();
    EXPECT_THAT(submit_c(solves), Gets("AC"));
    EXPECT_THAT(submit_c(R"(puts("! 1");)"), Gets("WA"));
    EXPECT_THAT(submit_c(std::string(solves) + R"(puts("more");)"), Gets("WA"));
}

TEST_P(Interaction, ABadQueryIsWaWhateverFollowsOnEachOfAThousandRunsUnderLoad) {
    interactive(guessing_interactor(), 1000);
    const std::string bad = R"(puts("x 1"); fflush(stdout);)";
    EXPECT_EQ(cases_with("WA", bad + "return 1;"), 1000);
    EXPECT_EQ(cases_with("WA", bad + R"(for (int i = 0; i < 1000000; ++i) puts("? 1");)"), 1000);
}

TEST_P(Interaction, ACrashAfterAGoodQueryIsRteOnEveryRun) {
    interactive(guessing_interactor(), 300);
    EXPECT_EQ(cases_with("RTE", R"(puts("? 1"); fflush(stdout); abort();)"), 300);
    EXPECT_EQ(cases_with("RTE", std::string(solves) + "return 1;"), 300);
}

TEST_P(Interaction, ASlowInteractorStillGetsToRejectWhatWasWritten) {
    interactive(c_checker("usleep(200000); int c = getchar(); usleep(200000); return c == 'x' ? 43 : 42;"));
    EXPECT_THAT(submit_c(R"(puts("x"); return 1;)"), Gets("WA"));
    EXPECT_THAT(submit_c(R"(puts("y"); return 1;)"), Gets("RTE"));
}

TEST_P(Interaction, AKillKeepsItsOwnVerdict) {
    interactive();
    EXPECT_THAT(submit_c("spin(5);"), Gets("TLE"));
    EXPECT_THAT(submit_c("touch_mib(80);"), Gets("MLE"));
}

TEST_P(Interaction, ExitingWithNoOutputIsWaNotJe) {
    interactive();
    EXPECT_THAT(submit_c(""), GetsSaying("WA", "no query"));
}

TEST_P(Interaction, NotFlushingIsTleWithAHint) {
    interactive();
    EXPECT_THAT(submit_c(R"(char word[9]; scanf("%8s", word); puts("? 0"); scanf("%8s", word);)"),
                GetsSaying("TLE", "flush"));
}

TEST_P(Interaction, AFloodThatIsNeverReadEndsAtTheWallLimit) {
    interactive(c_checker(R"(for (int c; (c = getchar()) != EOF;) putchar(c); return 43;)"));
    EXPECT_THAT(submit_c(R"(for (int i = 0; i < 10000000; ++i) puts("? 1");)"), GetsSaying("TLE", "read each reply"));
}

TEST_P(Interaction, TheInteractorsOwnWorkIsNotTheSubmissionsTime) {
    interactive(c_checker(R"(spin(2); puts("go"); return 42;)"));
    EXPECT_THAT(submit_c("getchar();"), Gets("AC"));
}

TEST_P(Interaction, AnInteractorThatCrashesIsJe) {
    interactive(c_checker("abort();"));
    EXPECT_THAT(submit_c("return getchar() == EOF;"), GetsSaying("JE", "the interactor was killed by SIGABRT"));
}

INSTANTIATE_TEST_SUITE_P(SandboxLevel, Interaction, both_levels(), level_name);

using MultiPass = SandboxLevelTest;

// The first pass turns a number into a word, and the second must turn it back.
std::string relay_checker() {
    return c_checker(R"(
        char task[9], word[99] = ""; int wanted; fscanf(input, "%8s", task); fscanf(answer, "%d", &wanted);
        scanf("%98s", word);
        say("judgemessage.txt", task);
        if (strcmp(task, "decode") == 0) return atoi(word) == wanted ? 42 : 43;
        say("nextpass.in", "decode "); say("nextpass.in", word);
        return 42;)");
}

TEST_P(MultiPass, TheCheckersOutputIsTheNextInputAndItsFeedbackPersists) {
    write_problem({{"output_validator/check.c", relay_checker()},
                   {"data/secret/1.in", "encode 5\n"},
                   {"data/secret/1.ans", "5\n"}},
                  "type: multi-pass\nlimits: {time_limit: 1}\n");
    const std::string reads = R"(char task[9]; int x; scanf("%8s %d", task, &x);)";
    EXPECT_THAT(submit_c(reads + R"(printf("%d", x ^ 99);)"), Gets("AC"));
    EXPECT_THAT(submit_c(reads + R"(printf("%d", x + 1);)"), GetsSaying("WA", "pass 2: encodedecode"));
    EXPECT_THAT(submit_c(reads + R"(if (task[0] == 'd') abort(); puts("1");)"), GetsSaying("RTE", "pass 2"));
    EXPECT_THAT(submit_c(reads + R"(spin(0.6); printf("%d", x ^ 99);)"), Gets("AC")) << "each pass has its own limit";
}

TEST_P(MultiPass, NoFileCarriesOverBetweenPasses) {
    write_problem({{"output_validator/check.c", relay_checker()},
                   {"data/secret/1.in", "encode 5\n"},
                   {"data/secret/1.ans", "5\n"}},
                  "type: multi-pass\nallow_file_writing: true\nlimits: {time_limit: 1}\n");
    EXPECT_THAT(submit_c(R"(puts(access("note", F_OK) == 0 ? "5" : "0"); return creat("note", 0644) < 0;)"),
                Gets("WA"));
}

TEST_P(MultiPass, BreakingTheProtocolIsJe) {
    write_problem(
        {{"output_validator/check.c", c_checker(R"(say("nextpass.in", "1"); return getchar() == 'y' ? 42 : 43;)")}},
        "type: multi-pass\nlimits: {time_limit: 1, validation_passes: 3}\n");
    EXPECT_THAT(submit_c(R"(puts("y");)"), GetsSaying("JE", "more than the 3 passes"));
    EXPECT_THAT(submit_c(R"(puts("n");)"), GetsSaying("JE", "rejected the output but wrote nextpass.in"));
}

TEST_P(MultiPass, CombinesWithInteraction) {
    write_problem({{"output_validator/check.c",
                    c_checker(R"(int n, reply; fscanf(input, "%d", &n); printf("%d\n", n); fflush(stdout);
                if (scanf("%d", &reply) != 1 || reply != n + 1) return 43; if (n == 12) say("nextpass.in", "50"); return 42;)")}},
                  "type: [interactive, multi-pass]\nlimits: {time_limit: 1}\n");
    EXPECT_THAT(submit_c(R"(int n; scanf("%d", &n); printf("%d\n", n + 1);)"), Gets("AC"));
    EXPECT_THAT(submit_c(R"(puts("13");)"), GetsSaying("WA", "pass 2"));
}

INSTANTIATE_TEST_SUITE_P(SandboxLevel, MultiPass, both_levels(), level_name);

}  // namespace
}  // namespace xorjudge::testing
