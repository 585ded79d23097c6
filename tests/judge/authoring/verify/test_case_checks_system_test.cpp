// The warnings of `judge verify` about weak test data, and the reports that it writes.
#include <pugixml.hpp>
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using TestDataChecks = JudgeTest;

TEST_F(TestDataChecks, WarnsOfAValidatorThatAcceptsMalformedInput) {
    write_problem({{"input_validators/check.c", c_program(R"(int a; return scanf("%d %d", &a, &a) == 2 ? 42 : 43;)")}});
    EXPECT_THAT(diagnostics_text(verify(0), "warning"),
                HasSubstr("accept malformed input: secret/1 with extra text after it;"));
}

TEST_F(TestDataChecks, WarnsOfBoundsThatNoTestCaseReaches) {
    write_problem({{"input_validators/check.cpp", R"(#include "generators/validator.hpp"
        int main() { return xorjudge::setter::run_validator([](auto& in) { in.integer("a", 12, 12); in.integer("b", 10, 99); }); })"}});
    EXPECT_THAT(diagnostics_text(verify(0), "warning"),
                ::testing::AllOf(HasSubstr("no test case reaches the upper bound of 'b'"), Not(HasSubstr("'a'")),
                                 Not(HasSubstr("lower"))));
}

TEST_F(TestDataChecks, WarnsOfDuplicateTestCasesAndAnswersThatAreAllEqual) {
    write_problem();
    write_problem({{"data/secret/2.in", "12 10\n"}, {"data/secret/2.ans", "6\n"}});
    EXPECT_THAT(diagnostics_text(verify(0), "warning"),
                ::testing::AllOf(HasSubstr("secret/2 repeats secret/1"), HasSubstr("printing '6' would pass")));
    write_problem({{"data/secret/2.in", "1 2\n"}, {"data/secret/2.ans", "3\n"}});
    EXPECT_THAT(diagnostics_text(verify(0), "warning"), Not(::testing::ContainsRegex("repeats|would pass")));
}

TEST_F(TestDataChecks, WarnsOfAGeneratorThatIsSeededFromTheClock) {
    write_problem({{"generators/generators.yaml", "data: {secret: {data: {a: clock.c, b: steady.c}}}"},
                   {"generators/clock.c", c_program(R"(printf("%ld 1\n", (long)time(0));)")},
                   {"generators/steady.c", c_program(R"(puts("1 2");)")},
                   {"submissions/accepted/a.c", xor_solution()}});
    EXPECT_THAT(diagnostics_text(verify(0), "warning"),
                ::testing::AllOf(HasSubstr("clock.c is not deterministic"), Not(HasSubstr("steady.c"))));
}

TEST_F(TestDataChecks, OnlyWarnsOfACheckerThatFailsOnBytesThatAreNotText) {
    write_problem(
        {{"output_validator/check.c", c_checker("int c = getchar(); return c > 127 ? 1 : c == '6' ? 42 : 43;")}});
    EXPECT_THAT(diagnostics_text(verify(0), "warning"), HasSubstr("given bytes that are not text"));
}

TEST_F(TestDataChecks, SuggestsALimitWhereTheMarginIsTooSmall) {
    write_problem({{"submissions/accepted/a.c", c_program(R"(spin(0.6); puts("6");)")}}, "limits: {time_limit: 1}\n");
    const Json verification = verify(0);
    EXPECT_THAT(diagnostics_text(verification, "warning"), HasSubstr("raise it to 2 s"));
    EXPECT_EQ(verification["suggested_time_limit_ms"], 2000);
}

TEST_F(TestDataChecks, UnderSanitizersFindsAnOverflowThatChangesNoAnswer) {
    write_problem(
        {{"submissions/accepted/a.c",
          "#include <stdio.h>\nint main(void) {\nvolatile int a = 2147483647;\na = a + 1;\nputs(\"6\");\n}\n"}});
    EXPECT_EQ(diagnostics_text(verify(0), "error"), "");
    const Json verification = verify(1, {"--sanitize"});
    EXPECT_THAT(diagnostics_text(verification, "error"),
                ::testing::ContainsRegex("under sanitizers, on secret/1: .*overflow"));
    EXPECT_EQ(verification["diagnostics"].back()["line"], 4);
}

TEST_F(TestDataChecks, WritesAPageAndJunitInWhichAProgramsTextStaysText) {
    write_problem({{"submissions/accepted/right.c", xor_solution()},
                   {"submissions/accepted/wrong.c", c_program(R"(puts("<script>\x01\xff");)")},
                   {"submissions/accepted/other.hs", ""}});
    verify(1, {"--html", "report.html", "--junit", "report.xml"});
    EXPECT_THAT(read_file(files / "report.html"), ::testing::AllOf(HasSubstr("<svg"), HasSubstr("&lt;script&gt;"),
                                                                   Not(HasSubstr("<script")), Not(HasSubstr("src="))));
    pugi::xml_document junit;
    ASSERT_TRUE(junit.load_file((files / "report.xml").c_str()));
    EXPECT_EQ(junit.first_child().attribute("tests").as_int(), 4);
    EXPECT_STREQ(junit.select_node("//testcase[failure]/@name").attribute().value(), "accepted/wrong.c");
    EXPECT_STREQ(junit.select_node("//testcase[skipped]/@name").attribute().value(), "accepted/other.hs");
    EXPECT_EQ(read_file(files / "report.xml").find_first_of("\x01\xff"), std::string::npos);
}

TEST_F(TestDataChecks, WritesJunitToAPipeGivenAsDevStdout) {
    write_problem({{"submissions/accepted/a.c", xor_solution()}});
    const Strings command{"/bin/bash",   "-o", "pipefail", "-c", R"("$0" verify problem --junit /dev/stdout | cat)",
                          judge_binary()};
    const auto finished = Subprocess(command, environment(), [&] { fs::current_path(files.path()); }).wait();
    EXPECT_EQ(finished.code, 0) << finished.err;
    EXPECT_THAT(finished.out, HasSubstr("ok: 1 solution as expected"));
    const std::size_t start = finished.out.find("<?xml");
    ASSERT_NE(start, std::string::npos) << finished.out;
    pugi::xml_document junit;
    ASSERT_TRUE(junit.load_string(finished.out.c_str() + start));
    EXPECT_EQ(junit.first_child().attribute("tests").as_int(), 2);
}

}  // namespace
}  // namespace xorjudge::testing
