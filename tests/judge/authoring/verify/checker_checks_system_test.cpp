// What `verify` says of a checker that trusts the output, and of answers that a wrong solution wrote.
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using CheckerAndAnswerChecks = JudgeTest;

TEST_F(CheckerAndAnswerChecks, ACheckerThatCrashesOnANumberOutOfRangeIsAnError) {
    const std::string checker = c_checker(R"(static volatile int table[10] = {[6] = 1}; long at;
        if (scanf("%ld", &at) != 1 /* range */) return 43;
        return table[at] ? 42 : 43;)");
    write_problem({{"output_validator/check.c", checker}});
    EXPECT_THAT(diagnostics_text(verify(1), "error"), HasSubstr("on secret/1, given '1000000007', the checker"));
    files.write("problem/output_validator/check.c", replace_all(checker, "/* range */", "|| at < 0 || at > 9"));
    verify(0);
}

TEST_F(CheckerAndAnswerChecks, TheSolutionThatWroteADisputedAnswerIsNamed) {
    write_problem({{"data/sample/1.in", "1 2\n"},
                   {"data/sample/1.ans", "3\n"},
                   {"generators/generators.yaml", "data: {secret: {data: {carry: {in: 12 10}}}}\n"},
                   {"submissions/accepted/a_sum.c", sum_solution()},
                   {"submissions/accepted/right.c", xor_solution()}});
    const Json verification = verify(1);
    EXPECT_THAT(find_jury_solution(verification, "accepted/right.c")["message"].get<std::string>(),
                HasSubstr("accepted/a_sum.c wrote the answer to secret/carry"));
    EXPECT_THAT(diagnostics_text(verification, "error"),
                HasSubstr("this solution wrote the answers, and accepted/right.c disagrees"));
    EXPECT_THAT(judge({"verify", "problem"}).out, HasSubstr("answers by accepted/a_sum.c"));
}

}  // namespace
}  // namespace xorjudge::testing
