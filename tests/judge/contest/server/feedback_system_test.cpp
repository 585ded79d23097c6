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

TEST_F(TeamFeedback, HasTheLevelThatTheContestChooses) {
    const FileTexts tests{{"data/secret/a.in", "4 1\n"}, {"data/secret/a.ans", "5\n"},  {"data/secret/b.in", "3 1\n"},
                          {"data/secret/b.ans", "2\n"},  {"data/secret/c.in", "8 1\n"}, {"data/secret/c.ans", "9\n"}};
    const auto told_with = [&](const std::string& level) {
        write_contest("feedback: " + level + "\n", tests);
        jury_action("reload");
        EXPECT_TRUE(eventually([&] { return get("jury", "/site/state")["alerts"].empty(); }));
        const Json report = get("one", "/site/submissions/1").at("report");
        Strings cases;
        for (const Json& one : report.at("cases"))
            cases.push_back(text_member(one, "name") + " " + text_member(one, "verdict"));
        return join(cases, ", ");
    };
    write_contest("feedback: all-tests\n", tests);
    serve();
    jury_action("start");
    EXPECT_EQ(wait_for_verdict(submit_code("one", sum_solution())), "WA");
    EXPECT_EQ(told_with("all-tests"), "sample/1 AC, test case 2 WA, test case 3 AC, test case 4 WA, test case 5 AC");
    EXPECT_EQ(told_with("first-failure"), "sample/1 AC, test case 2 WA");
    EXPECT_EQ(told_with("samples"), "sample/1 AC");
    EXPECT_EQ(told_with("verdict"), "");

    // The jury's runs are the same in the collection and in the feed, which can go on after any of them.
    const Json runs = get("jury", api + "/runs?judgement_id=1-1");
    ASSERT_EQ(runs.size(), 5);
    EXPECT_EQ(runs[3].at("judgement_type_id"), "WA");
    EXPECT_EQ(get("jury", api + "/runs/1-1-4"), runs[3]);
    EXPECT_EQ(client_for("one").get(api + "/runs").status, 403);
    const auto run_lines = [&](const std::string& reader, const std::string& query) {
        const std::string feed = client_for(reader).get(api + "/event-feed?stream=false" + query).body;
        Json found = Json::array();
        for (const std::string& line : split(feed, '\n')) {
            if (line.starts_with(R"({"type":"runs")")) found.push_back(Json::parse(line));
        }
        return found;
    };
    const Json lines = run_lines("jury", "");
    ASSERT_EQ(lines.size(), 5);
    EXPECT_EQ(lines[3].at("data"), runs[3]);
    EXPECT_EQ(run_lines("jury", "&since_token=" + text_member(lines[2], "token")), Json::array({lines[3], lines[4]}));
    EXPECT_TRUE(run_lines("one", "").empty());
    jury_action("ignore", {{"submission", "1"}, {"on", true}});
    EXPECT_TRUE(run_lines("jury", "").at(9).at("data").is_null());
}

}  // namespace
}  // namespace xorjudge::testing
