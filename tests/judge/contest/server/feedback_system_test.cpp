// What the server tells a team about its submissions and its sample runs.
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::AllOf;

using TeamFeedback = ServerTest;

TEST_F(TeamFeedback, IsTheTeamMessageAndTheFailedTestCasesThatGiveFullFeedback) {
    write_contest("", {{"output_validator/check.c", c_checker(R"(long got = 0, wanted = 0;
                    if (scanf("%ld", &got) == 1 && fscanf(answer, "%ld", &wanted) == 1 && got == wanted) return 42;
                    say("judgemessage.txt", "FOR-JUDGES"); say("teammessage.txt", "for the team");
                    fputs("FOR-JUDGES", stderr); return 43;)")},
                       {"data/secret/A-open.in", "12 10\n"},
                       {"data/secret/A-open.ans", "6\n"},
                       {"data/secret/A-open.yaml", "full_feedback: true\nhint: Mind the carry.\n"}});
    serve();
    jury_action("start");
    const auto report = [&](const std::string& reader, const std::string& id) {
        EXPECT_EQ(wait_for_verdict(id), "WA");
        return get(reader, "/site/submissions/" + id).at("report");
    };

    const std::string on_sample = submit_code("one", c_program(R"(puts("77");)"));
    EXPECT_THAT(report("one", on_sample).dump(), AllOf(HasSubstr("for the team"), Not(HasSubstr("FOR-JUDGES"))));
    EXPECT_EQ(report("one", on_sample)["cases"][0]["output"], "77\n");
    EXPECT_THAT(report("jury", on_sample).dump(), HasSubstr("FOR-JUDGES"));

    const Json open = report("two", submit_code("two", sum_solution()))["cases"].back();
    EXPECT_EQ(open["name"], "secret/A-open");
    EXPECT_EQ(open["input"], "12 10\n");
    EXPECT_EQ(open["answer"], "6\n");
    EXPECT_EQ(open["hint"], "Mind the carry.");

    const std::string later = submit_code("three", replace_all(xor_solution(), "a ^ b", "a > 100 ? 0 : a ^ b"));
    EXPECT_THAT(report("three", later).dump(), AllOf(Not(HasSubstr("secret/")), Not(HasSubstr("for the team"))));

    post_code("one", c_program(R"(puts("78");)"), "/site/try");
    ASSERT_TRUE(eventually([&] { return get("one", "/site/try").contains("report"); }));
    EXPECT_THAT(get("one", "/site/try").dump(), AllOf(HasSubstr("for the team"), Not(HasSubstr("FOR-JUDGES"))));
}

}  // namespace
}  // namespace xorjudge::testing
