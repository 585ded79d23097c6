// Reading Polygon's problem.xml.
#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Polygon : public PackageReaderTest {
protected:
    void write(const std::string& xml) const {
        write_folder(files, "problem",
                     {{"problem.xml", xml},
                      {"files/gen.c", ""},
                      {"files/check.c", ""},
                      {"solutions/main.c", ""},
                      {"solutions/sum.c", ""},
                      {"tests/01", "1 2\n"}});
    }

    const std::string two_tests = polygon_xml(R"(<tests><test sample="true"/><test cmd="gen 5 x"/></tests>)");
};

TEST_F(Polygon, HasLimitsStoredAndGeneratedTestsAndTaggedSolutions) {
    for (const std::string& xml : {two_tests, "\xEF\xBB\xBF" + replace_all(two_tests, "\n", "\r\n")}) {
        write(xml);
        const Problem problem = open();
        EXPECT_EQ(problem.title, "Xor");
        EXPECT_EQ(problem.limits.time, std::chrono::milliseconds(1500));
        EXPECT_EQ(problem.limits.memory, mib(64));
        ASSERT_THAT(case_names(problem), ElementsAre("sample/01", "secret/02"));
        EXPECT_THAT(problem.cases[1].generator_call->arguments, ElementsAre("5", "x"));
        EXPECT_TRUE(is_accepted(problem.jury_solutions.at(0)));
        EXPECT_EQ(problem.jury_solutions.at(1).expectations.at(0).required, Verdicts{Verdict::WA});
    }
}

TEST_F(Polygon, AGroupComesAfterThoseThatItDependsOn) {
    write(polygon_xml(R"(<tests><test group="b" points="60"/><test cmd="gen 1" group="a" points="15"/>
        <test cmd="gen 2" group="a" points="25"/></tests>
        <groups><group name="a" points-policy="each-test"/>
        <group name="b" points-policy="complete-group"><dependencies><dependency group="a"/></dependencies></group></groups>)"));
    const Problem problem = open();
    EXPECT_THAT(case_names(problem), ElementsAre("secret/02", "secret/03", "secret/01"));
    ASSERT_EQ(problem.groups.size(), 4U);
    EXPECT_EQ(problem.groups[secret_group].max_score, 100);
    EXPECT_EQ(problem.groups[2].aggregation, Aggregation::sum);
    EXPECT_EQ(problem.groups[3].aggregation, Aggregation::pass_fail);
    EXPECT_THAT(problem.groups[3].required_groups, ElementsAre(2));
}

TEST_F(Polygon, AWayOfJudgingThatIsNotSupportedIsRefused) {
    for (const auto& [from, to, message] :
         {std::tuple{"</problem>", R"(<tags><tag value="run-twice"/></tags></problem>)", "the tag run-twice"},
          {"</problem>", R"(<tags><tag value="Run Twice"/></tags></problem>)", "the tag run-twice"},
          {"</problem>", R"(<tags><tag value="output-only"/></tags></problem>)", "the tag output-only"},
          {"<assets>", R"(<assets><interactor><source path="files/gen.c"/><runs><run>2</run></runs></interactor>)",
           "there is no run '2'"},
          {"<assets>", R"(<assets><scorer><source path="files/gen.c"/></scorer>)", "with a <scorer>"},
          {"<checker>", R"(<checker type="ejudge">)", "the type 'ejudge'"},
          {"<tests>", "<test-count>3</test-count><tests>", "lists only 2"},
          {R"(<testset name="tests">)", R"(<testset name="a"><tests><test/></tests></testset><testset name="b">)",
           "several testsets"},
          {R"("/></tests>)",
           R"(" group="a" points="1"/></tests><groups><group name="a" points-policy="least"/></groups>)",
           "not 'least'"}}) {
        write(replace_all(two_tests, from, to));
        EXPECT_THAT(open_error(), HasSubstr(message));
    }
}

TEST_F(Polygon, ARunTwiceProblemThatCouldMeanTwoThingsIsRefused) {
    const std::string twice = replace_all(two_tests, "<judging ", R"(<judging run-count="2" )");
    write(replace_all(twice, "<assets>",
                      R"(<assets><interactor><source path="files/gen.c"/><runs><run>2</run></runs></interactor>)"));
    EXPECT_THAT(open_error(), HasSubstr("only the second run"));
    write(replace_all(twice, R"(input-file="")", R"(input-file="a.in")"));
    EXPECT_THAT(open_error(), HasSubstr("must use standard input and output"));
    write(twice);
    EXPECT_EQ(open_error(), "none");
    files.write("problem/files/check.c", "std::cout << second_input;");
    EXPECT_THAT(open_error(), HasSubstr("this checker prints to standard output"));
}

TEST_F(Polygon, WhatIsNotUsedGetsAWarning) {
    write(replace_all(replace_all(two_tests, "<judging ", R"(<judging speed="2" )"), "</judging>",
                      R"(<testset name="pretests"><tests><test/></tests></testset></judging>)"));
    EXPECT_THAT(warning_messages(open()), HasSubstr("the testset 'pretests' is not judged"));
    EXPECT_THAT(warning_messages(open()), HasSubstr("the setting 'speed' is unknown"));
}

TEST_F(Polygon, ACheckerThatAsksForItsGroupIsToldIt) {
    write(polygon_xml(R"(<tests><test group="small"/></tests>)"));
    EXPECT_TRUE(open().cases.at(0).settings->checker_arguments.empty());
    files.write("problem/files/check.c", R"(if (checker.group() == "small"))");
    EXPECT_THAT(open().cases.at(0).settings->checker_arguments, ElementsAre("--testset", "tests", "--group", "small"));
}

TEST_F(Polygon, AMistakeGetsItsLine) {
    for (const auto& [from, to, message] :
         {std::tuple{"1500", "0", "problem.xml:4: <time-limit> must be a number"},
          {"gen 5", "other 5", "problem.xml:7: no <executable> is named 'other'"},
          {"tests/%02d<", "../%02d<", "is not a path inside the package"},
          {"tests/%02d<", "tests/%s<", "must be like tests/%02d"},
          {"</judging>", "</jugding>", "problem.xml:8: this is not valid XML"},
          {"<judging ", "<judging run-count=\"3\" ", "problem.xml:4: 'run-count' must be 1 or 2"}}) {
        write(replace_all(two_tests, from, to));
        EXPECT_THAT(open_error(), HasSubstr(message));
    }
}

}  // namespace
}  // namespace xorjudge::testing
