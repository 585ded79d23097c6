// What a team may read of a report.
#include "contest/judging/test_case_details.hpp"
#include <gmock/gmock.h>

namespace xorjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(TestCaseDetails, AReportOfTheFirstReleaseOpensWithoutTheJudgesMessage) {
    const xorjudge::Json stored = parse_json(R"({"message": "HIDDEN", "cases": [
        {"name": "sample/1", "verdict": "WA", "message": "HIDDEN", "errors": "own words"},
        {"name": "sample/2", "verdict": "RTE", "message": "it exited with code 1", "errors": ""},
        {"name": "sample/3", "verdict": "JE", "message": "HIDDEN", "errors": ""},
        {"name": "secret/HIDDEN", "verdict": "WA", "message": "HIDDEN", "errors": "HIDDEN"}]})");
    EXPECT_THAT(dump_json(contest::details_for_team(stored, Verdict::WA, contest::FeedbackLevel::samples)),
                ::testing::AllOf(HasSubstr("sample/1"), HasSubstr("own words"), HasSubstr("exited with code 1"),
                                 Not(HasSubstr("HIDDEN"))));
}

TEST(TestCaseDetails, TheDefaultCheckerQuotesOnlyAnAnswerThatIsDisplayed) {
    Problem problem;
    problem.cases.push_back({.name = "sample/1",
                             .kind = TestKind::sample,
                             .settings = std::make_shared<TestSettings>(),
                             .input = Content::from_string("1\n"),
                             .answer = Content::from_string("REAL\n")});
    const TestResults results{TestResult{
        .verdict = Verdict::WA, .message = "expected REAL", .expected = {1, "", "REAL"}, .got = {1, "", "other"}}};
    const auto for_team = [&] {
        return dump_json(contest::details_for_team({{"cases", contest::test_cases_to_json(problem, results, {})}},
                                                   Verdict::WA, contest::FeedbackLevel::samples));
    };
    EXPECT_THAT(for_team(), HasSubstr("expected REAL"));
    problem.cases[0].overrides[".ans.statement"] = Content::from_string("shown\n");
    EXPECT_THAT(for_team(), ::testing::AllOf(HasSubstr("shown"), Not(HasSubstr("REAL"))));
}

}  // namespace
}  // namespace xorjudge::testing
