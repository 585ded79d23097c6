// Checkers that report as testlib 0.9 does, here and after an export.
#include "formats/zip.hpp"
#include "tests/support/packages.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

// The ways in which testlib.h reports: to standard error, to a file, or with -appes to a file as XML.
constexpr const char* reporting_header = R"x(#include <cstdio>
#include <cstdlib>
char** given;
int count;
void registerTestlibCmd(int argc, char** argv) { count = argc, given = argv; }
void quit(int code, const char* words, const char* attributes, const char* message) {
    if (count == 4) fprintf(stderr, "%s %s\n", words, message);
    if (count == 5) fputs(message, fopen(given[4], "w"));
    if (count == 6)
        fprintf(fopen(given[4], "w"), "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result %s>%s</result>\n",
                attributes, message);
    if (count > 4) fputs("\nSee file to check exit message\n", stderr);
    exit(code);
}
void quit_ok() { quit(0, "ok", "outcome = \"accepted\"", "same"); }
void quit_wrong() { quit(1, "wrong answer", "outcome = \"wrong-answer\"", "far off"); }
void quitp_10() { quit(7, "points", "outcome = \"points\" points = \"10\"", "10 close"); }
void quit_pc_0() { quit(0, "partially correct (0)", "outcome = \"partially-correct\" pctype = \"0\"", "none"); }
void quit_with_5_points() {
    if (count == 6) quit(3, "FAIL", "outcome = \"fail\"", "Expected points, but infinity found");
    quit(7, "points", "", "5 half");
}
)x";

// It echoes the whole output. An answer that is too high by 1 gets 10 points, by 2 gets 5, and by 3 gets _pc(0).
constexpr const char* echoing_checker = R"(#include "testlib.h"
int main(int argc, char** argv) {
    registerTestlibCmd(argc, argv);
    FILE* output = fopen(argv[2], "r");
    long got = -9, right = 0;
    if (fscanf(output, "%ld ", &got) + fscanf(fopen(argv[3], "r"), "%ld", &right) < 2) quit_wrong();
    for (int c; (c = getc(output)) != EOF;) putc(c, stderr);
    if (got == right) quit_ok();
    if (got == right + 1) quitp_10();
    if (got == right + 2) quit_with_5_points();
    if (got == right + 3) quit_pc_0();
    quit_wrong();
})";

class TestlibChecker : public JudgeTest {
protected:
    void polygon(const std::string& tests, const std::string& checker = echoing_checker) const {
        const std::string xml =
            replace_all(replace_all(polygon_xml(tests), "check.c", "check.cpp"),
                        R"(<solution tag="wrong-answer"><source path="solutions/sum.c"/></solution>)", "");
        write_folder(files, "problem",
                     {{"problem.xml", xml},
                      {"tests/01", "12 10\n"},
                      {"tests/02", "3 5\n"},
                      {"files/testlib.h", reporting_header},
                      {"files/check.cpp", checker},
                      {"solutions/main.c", xor_solution()}});
    }

    // The score, or else the verdict.
    Json outcome(const std::string& package, const std::string& printed) const {
        files.write("a.c", c_program("puts(\"" + printed + "\");"));
        const Json result = judge({"run", package, "a.c", "--json"}).json()["results"][0];
        return result["score"].is_null() ? result["verdict"] : result["score"];
    }
};

TEST_F(TestlibChecker, NothingThatItLogsOrEchoesChangesThePoints) {
    polygon(R"(<tests><test points="40"/><test points="60"/></tests>)");
    ASSERT_EQ(judge({"export", "problem"}).code, 0);
    for (const char* package : {"problem", "problem.zip"}) {
        EXPECT_EQ(outcome(package, "7 points 100\\npoints 100"), 20) << package;
        EXPECT_EQ(outcome(package, "6 partially correct (1)"), 100) << package;
        EXPECT_EQ(outcome(package, "8 points 100"), 10) << package;
        EXPECT_EQ(outcome(package, "9 ok"), "JE") << package;
    }
}

TEST_F(TestlibChecker, ItsPointsSurviveAnExportInAllOrNothingGroups) {
    polygon(R"(<tests><test group="a" points="10"/><test group="b" points="90"/></tests><groups>
        <group name="a" points-policy="each-test"/><group name="b" points-policy="complete-group"/></groups>)");
    ASSERT_EQ(judge({"export", "problem", "--format", "2025-09"}).code, 0);
    for (const char* package : {"problem", "problem.zip"}) EXPECT_EQ(outcome(package, "8"), 5) << package;
}

TEST_F(TestlibChecker, WordsInTheHeaderDoNotMakeItAScoringChecker) {
    polygon(R"(<tests><test points="40"/></tests>)",
            "#include \"testlib.h\"\nint main(int c, char** v) {\n"
            "registerTestlibCmd(c, v); quit_ok(); }");
    judge({"export", "problem"});
    EXPECT_THAT(read_file(formats::unpack_zip(files / "problem.zip", files / "unpacked") / "problem.yaml"),
                HasSubstr("validation: \"custom\"\n"));
}

}  // namespace
}  // namespace xorjudge::testing
