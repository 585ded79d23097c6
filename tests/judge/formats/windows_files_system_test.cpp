// Packages as Windows saves them.
#include "tests/support/packages.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using namespace std::string_literals;

using WindowsPackage = JudgeTest;

TEST_F(WindowsPackage, IsJudgedAsIfItsDataAndScriptsHadPlainLines) {
    const std::string mark(byte_order_mark);
    write_problem(
        {{"data/secret/1.in", mark + "ab\r\ncd\r\n"},
         {"data/secret/1.ans", mark + "6\r\n"},
         {"data/secret/dos.in", "ab\r\ncd\r\n\x1A"},
         {"data/secret/dos.ans", "6\r\n\x1A"},
         {"data/invalid_input/returns.in", "ab\r\n"},
         {"input_validators/check/run", "#!/bin/sh\r\nsh inner\r\n"},
         {"input_validators/check/inner", mark + "#!/bin/sh\r\n[ \"$(wc -c)\" = 6 ] && exit 42\r\nexit 43\r\n"},
         {"submissions/accepted/count.c", c_program(R"(int n = 0; while (getchar() != EOF) ++n; printf("%d", n);)")},
         {"submissions/accepted/Thumbs.db", "x"},
         {"input_validators/desktop.ini", "x"}});
    EXPECT_THAT(judge({"run", "problem", "problem/submissions/accepted/count.c", "--json"}).json()["results"][0],
                Gets("AC"));
    const Json review = verify(0);
    EXPECT_EQ(review["submissions"].size(), 1U);
    EXPECT_THAT(diagnostics_text(review, "warning"), HasSubstr("byte order mark are in 4 files"));
}

TEST_F(WindowsPackage, MayHaveItsNamesInAnyLetterCase) {
    write_folder(files, "problem",
                 {{"Problem.YAML", "problem_format_version: 2025-09\nname: Xor\nlimits: {time_limit: 2}\n"},
                  {"Statement/Problem.en.MD", "Print it.\n"},
                  {"Data/Sample/1.IN", "1 2\n"},
                  {"Data/Sample/1.ANS", "3\n"},
                  {"Data/Secret/Big.in", "12 10\n"},
                  {"Data/Secret/big.ans", "6\n"},
                  {"Submissions/Accepted/a.c", xor_solution()}});
    const Json review = verify(0);
    EXPECT_EQ(find_jury_solution(review, "accepted/a.c")["cases"].size(), 2U);
    EXPECT_THAT(diagnostics_text(review, "warning"), HasSubstr("rename this to 'data'"));
    EXPECT_THAT(judge({"show", "problem"}).out, ::testing::AllOf(HasSubstr("Print it."), HasSubstr("1 2")));
}

TEST_F(WindowsPackage, IsRefusedWithTheCauseWhereItCannotBeRead) {
    const std::string utf16 =
        "\xFF\xFE"
        "2\0\r\0\n\0"s;
    files.write("a.c", xor_solution());
    for (const auto& [name, cause] : {std::pair{"data/secret/1.ans", "UTF-16"},
                                      {".timelimit", "UTF-16"},
                                      {"domjudge-problem.ini", "UTF-16"},
                                      {"data\\secret\\2.in", "backslashes"}}) {
        fs::remove_all(files / "problem");
        write_folder(files, "problem", legacy_package(), {{name, utf16}});
        const JudgeOutput reply = judge({"run", "problem", "a.c"});
        EXPECT_EQ(reply.code, 2) << name;
        EXPECT_THAT(reply.err, ::testing::AllOf(HasSubstr(name), HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace xorjudge::testing
