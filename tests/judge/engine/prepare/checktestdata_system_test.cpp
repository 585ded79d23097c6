// Validators in .ctd files, as the commands use them.
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

constexpr const char* two_numbers_ctd = "INT(0, {{max}}) SPACE\nINT(0, {{max}}) NEWLINE\n";
constexpr const char* ctd_problem_settings = "limits: {time_limit: 2}\nconstants: {max: 20}\n";

using CtdInSandbox = SandboxLevelTest;

TEST_P(CtdInSandbox, ValidatesTestCasesAndRejectsInvalidInputs) {
    write_problem({{"input_validators/check.ctd", two_numbers_ctd},
                   {"data/secret/test_group.yaml", "input_validator_args: [--small]\n"},
                   {"data/invalid_input/large.in", "21 0\n"}},
                  ctd_problem_settings);
    EXPECT_THAT(verify(0)["diagnostics"].dump(), Not(HasSubstr("valid")));
    files.write("problem/data/secret/1.in", "12 21\n");
    EXPECT_THAT(
        diagnostics_text(verify(2), "error"),
        HasSubstr("line 1, column 4: expected an integer from 0 to 20, but found \"21\" (line 2 of the script)"));
}

INSTANTIATE_TEST_SUITE_P(SandboxLevel, CtdInSandbox, both_levels(), level_name);

using CtdValidator = JudgeTest;

TEST_F(CtdValidator, ASyntaxErrorHasItsFileAndLine) {
    write_problem({{"input_validators/check/main.ctd", "INT(0, 20)\nSPCE\n"}});
    const Json error = verify(2)["diagnostics"].back();
    EXPECT_EQ(error["file"], "problem/input_validators/check/main.ctd");
    EXPECT_EQ(error["line"], 2);
    EXPECT_THAT(error["message"], HasSubstr("did you mean 'SPACE'?"));
}

TEST_F(CtdValidator, InALegacyPackageABrokenScriptIsLeftOutAndTheOthersRun) {
    write_problem({{"problem.yaml", "name: Test\nlimits: {time_limit: 2}\n"},
                   {"input_format_validators/a.ctd", "\n\nINT("},
                   {"input_format_validators/b.CTD", "INT(0, 9)"}});
    const Json verification = verify(1);
    EXPECT_THAT(diagnostics_text(verification, "error"), HasSubstr("expected an integer from 0 to 9"));
    EXPECT_THAT(judge({"verify", "problem"}).out, ::testing::ContainsRegex("a.ctd:3: .*this validator was not run"));
}

TEST_F(CtdValidator, InALegacyPackageASyntaxErrorFailsVerifyButNotJudging) {
    write_problem({{"problem.yaml", "name: Test\nlimits: {time_limit: 2}\n"}, {"input_validators/a.ctd", "NEWLIN"}});
    EXPECT_THAT(diagnostics_text(verify(1), "error"), HasSubstr("did you mean 'NEWLINE'?"));
    EXPECT_THAT(submit("xor.c", xor_solution()), Gets("AC"));
}

TEST_F(CtdValidator, AMistakeOfTheScriptIsReportedOnceAtItsLine) {
    for (const bool is_legacy : {false, true}) {
        for (const auto& [script, line] : {std::pair{"\nINT(1, 1e9)", 2}, {"\n\nINT(1, m)", 3}, {"# nothing\n", 1}}) {
            FileTexts texts{{"input_validators/a.ctd", script},
                            {"data/secret/8.in", "12 10\n"},
                            {"data/secret/8.ans", "6\n"},
                            {"data/secret/9.in", "1 2\n"},
                            {"data/secret/9.ans", "3\n"}};
            if (is_legacy) texts["problem.yaml"] = "name: Test\nlimits: {time_limit: 2}\n";
            write_problem(texts);
            const Json diagnostics = verify(is_legacy ? 1 : 2)["diagnostics"];
            EXPECT_THAT(diagnostics.dump(), Not(::testing::ContainsRegex("not valid|stricter")));
            Json errors = Json::array();
            for (const Json& diagnostic : diagnostics) {
                if (diagnostic["level"] == "error") errors.push_back(diagnostic);
            }
            ASSERT_EQ(errors.size(), 1U) << diagnostics.dump();
            EXPECT_EQ(errors[0]["file"], "problem/input_validators/a.ctd");
            EXPECT_EQ(errors[0]["line"], line);
            EXPECT_THAT(errors[0]["message"], HasSubstr("more test case"));
        }
    }
}

TEST_F(CtdValidator, AnExportKeepsTheScriptWithItsConstantsFilledIn) {
    write_problem({{"input_validators/check.ctd", two_numbers_ctd},
                   {"submissions/accepted/a.c", xor_solution()},
                   {"data/sample/1.in", "1 2\n"},
                   {"data/sample/1.ans", "3\n"}},
                  ctd_problem_settings);
    ASSERT_EQ(judge({"export", "problem", "--out", "out.zip"}).code, 0);
    const ProcessResult unpacked =
        Subprocess({"cmake", "-E", "tar", "xf", "out.zip"}, {}, [&] { fs::current_path(files.path()); }).wait();
    ASSERT_EQ(unpacked.code, 0);
    EXPECT_EQ(read_file(files / "input_validators/check.ctd"), "INT(0, 20) SPACE\nINT(0, 20) NEWLINE\n");
}

TEST_F(CtdValidator, KeepsTheInputValidWhileStressShrinksIt) {
    files.write("check.ctd", "INT(5, 99) SPACE INT(5, 99) NEWLINE");
    files.write("brute.c", xor_solution());
    files.write("mine.c", c_program(""));
    files.write("gen.c", c_program(R"(puts("77 88");)"));
    const Strings command{"stress", "mine.c",      "--against", "brute.c", "--generator",
                          "gen.c",  "--validator", "check.ctd", "--json"};
    EXPECT_EQ(judge(command).json()["input"], "5 5\n");
}

TEST_F(CtdValidator, IsNoLanguageForASubmission) {
    EXPECT_THAT(submit("a.ctd", "EOF"), GetsSaying("none", "no language uses"));
}

}  // namespace
}  // namespace xorjudge::testing
