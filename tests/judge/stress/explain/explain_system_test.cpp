// `judge run --explain`.
#include "tests/judge/stress/array_problem.hpp"

namespace xorjudge::testing {
namespace {

using ExplainOption = ArrayProblemTest;

TEST_F(ExplainOption, AWrongAnswerGetsASmallInputButOnlyWhenAsked) {
    array_problem(5000);
    EXPECT_FALSE(submit("mine.c", array_solution("x += n > 1;")).contains("explanation"));
    const Json explained = submit("mine.c", "", {"--explain"});
    EXPECT_EQ(explained["cases"][0]["name"], "secret/1-a");
    EXPECT_LT(explained["explanation"]["counterexample"]["input"].get<std::string>().size(), 1000U);
}

TEST_F(ExplainOption, ATimeLimitGetsTimesAgainstSizes) {
    array_problem(200'000);
    const Json explained =
        submit("mine.c", array_solution("for (volatile long i = 0; i < (long)n * n; ++i);"), {"--explain"});
    EXPECT_THAT(explained, Gets("TLE"));
    const Json timings = explained["explanation"]["growth"]["timings"];
    ASSERT_GE(timings.size(), 3U);
    EXPECT_LT(timings.front()["tokens"], timings.back()["tokens"]);
}

TEST_F(ExplainOption, AnInteractiveFailureGetsItsTranscript) {
    write_problem(
        {{"data/secret/1.in", "5\n"},
         {"data/secret/1.ans", ""},
         {"output_validator/talk.c",
          c_checker(
              R"(int n; puts("guess"); fflush(stdout); scanf("%d", &n); puts("no"); fflush(stdout); scanf("%d", &n); return 43;)")}},
        "type: interactive\nlimits: {time_limit: 5}\n");
    const Json explained = submit(
        "mine.c",
        c_program(
            R"(char word[9]; for (int i = 1; i <= 2; ++i) { scanf("%8s", word); printf("%d\n", i); fflush(stdout); })"),
        {"--explain"});
    std::string transcript;
    for (const Json& line : explained["explanation"]["counterexample"]["dialogue"])
        transcript += line["from"].get<std::string>() + ":" + line["text"].get<std::string>();
    EXPECT_EQ(transcript, "judge:guess\nsubmission:1\njudge:no\nsubmission:2\n");
}

using CrashExplanation = SandboxLevelTest;
INSTANTIATE_TEST_SUITE_P(SandboxLevel, CrashExplanation, both_levels(), level_name);

TEST_P(CrashExplanation, ACrashGetsItsLineAndItsCause) {
    for (const auto& [name, line, cause] : std::vector<std::array<std::string, 3>>{
             {"a.c", "int* p = malloc(8); p[zero + 2] = 1; abort();", "outside"},
             {"a.c", "return 7 / zero;", "division by zero"},
             {"a.c", "volatile int hash = 1 << 30; hash *= 31; return 7 / zero;", "division by zero"},
             {"a.c", "assert(zero > 0);", "the assertion zero > 0 fails"},
             {"my file.cpp", "std::vector<int> v(1); return v[zero + 100000000];", "an index is outside"},
             {"a.cpp", "std::vector<int> v; return v.at(zero);", "does not catch the exception std::out_of_range"}}) {
        const std::string source = std::string(name.ends_with(".c") ? "" : "#include <vector>") +
                                   "\n#include <assert.h>\n#include <stdlib.h>\nint main() { volatile int zero = 0;\n" +
                                   line + "\n}\n";
        const Json explanation = submit(name, source, {"--explain"})["explanation"];
        ASSERT_TRUE(explanation["crash"].is_object()) << line << explanation;
        EXPECT_THAT(explanation["crash"]["cause"].get<std::string>(), HasSubstr(cause));
        EXPECT_EQ(explanation["crash"]["line"], 5) << line;
    }
}

}  // namespace
}  // namespace xorjudge::testing
