// From `judge new` to `judge export`.
#include "formats/zip.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class NewProblem : public JudgeTest, public ::testing::WithParamInterface<std::string> {};

TEST_P(NewProblem, VerifiesAtOnce) {
    ASSERT_EQ(judge({"new", "problem", "--type", GetParam()}).code, 0);
    const Json verification = verify(0);
    EXPECT_EQ(verification["diagnostics"], Json::array());
    EXPECT_GE(verification["submissions"].size(), 2U);
    for (const Json& one : verification["submissions"]) EXPECT_EQ(one["as_expected"], true) << one;
}

INSTANTIATE_TEST_SUITE_P(OfEachType, NewProblem,
                         ::testing::Values("pass-fail", "checker", "scoring", "interactive", "multi-pass", "grader",
                                           "output-only", "communication"),
                         [](const auto& type) { return replace_all(type.param, "-", "_"); });

using Setter = JudgeTest;

TEST_F(Setter, NewOverwritesNothing) {
    files.write("mine/notes", "keep");
    EXPECT_EQ(judge({"new", "mine"}).code, 2);
    EXPECT_EQ(judge({"new", "a b"}).code, 2);
    EXPECT_EQ(read_tree(files / "mine"), (FileTexts{{"notes", "keep"}}));
}

TEST_F(Setter, AnExportNeedsNothingOutsideItself) {
    write_problem({{"generators/generators.yaml", "data: {secret: {data: {a: 'g.c {{most}}'}}}"},
                   {"generators/g.c", c_program(R"(printf("%s 1\n", argv[1]);)")},
                   {"statement/problem.en.md", "At most ${{most}}$, or 100%.\n"},
                   {"submissions/accepted/a.cpp",
                    "#include <cstdio>\n#include \"solutions/xor_swap.hpp\"\nint main() { std::puts(\"6\"); }"}},
                  "limits: {time_limit: 2}\nconstants: {most: 7}\n");
    ASSERT_EQ(judge({"export", "problem", "--format", "legacy"}).code, 0);
    const FileTexts written = read_tree(formats::unpack_zip(files / "problem.zip", files / "unpacked"));
    EXPECT_EQ(written.at("data/secret/a.in"), "7 1\n");
    EXPECT_EQ(written.at("data/secret/a.ans"), "6\n");
    EXPECT_THAT(written.at("problem_statement/problem.en.tex"), HasSubstr("At most $7$, or 100\\%."));
    EXPECT_THAT(written.at("domjudge-problem.ini"), HasSubstr("timelimit = '2'"));
    EXPECT_THAT(submit("unpacked/submissions/accepted/a.cpp", ""), Gets("AC"));
}

TEST_F(Setter, ScoresFromACheckerSurviveTheLegacyFormat) {
    write_problem({{"output_validator/check.cpp", R"(#include <cstdio>
                #include <string>
                int main(int, char** v) {
                    int got = 0;
                    if (std::scanf("%d", &got) != 1) return 43;
                    std::fputs(got == 6 ? "1" : "0.25", std::fopen((std::string(v[3]) + "/score_multiplier.txt").c_str(), "w"));
                    return 42;
                })"},
                   {"submissions/accepted/a.c", xor_solution()}},
                  "type: scoring\nlimits: {time_limit: 2}\n");
    files.write("sum.c", sum_solution());
    for (const char* format : {"legacy", "2025-09"}) {
        ASSERT_EQ(judge({"export", "problem", "--format", format}).code, 0);
        EXPECT_EQ(judge({"run", "problem.zip", "sum.c", "--json"}).json()["results"][0]["score"], 25) << format;
    }
}

TEST_F(Setter, AnExportOfAProblemThatFailsToVerifySaysSo) {
    write_problem({{"submissions/accepted/a.c", sum_solution()}});
    const JudgeOutput reply = judge({"export", "problem", "--json"});
    EXPECT_EQ(reply.code, 1);
    EXPECT_EQ(reply.json()["ok"], false);
}

TEST_F(Setter, NoReportOrExportOverwritesThePackage) {
    write_problem();
    ASSERT_EQ(judge({"export", "problem"}).code, 0);
    for (const Strings& command : {Strings{"verify", "problem.zip", "--html", "problem.zip"},
                                   {"verify", "problem", "--junit", "problem/data/secret/1.in"},
                                   {"export", "problem", "-o", "problem/problem.yaml"}})
        EXPECT_THAT(judge(command).err, HasSubstr("would destroy the package"));
    for (int round = 0; round < 2; ++round) verify(0, {"--html", "problem/report.html"});
}

}  // namespace
}  // namespace xorjudge::testing
