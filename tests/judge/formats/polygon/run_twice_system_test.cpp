// Polygon's run-twice problems, as they are and after an export. The first run of a solution gets "1 x" and prints
// x + 1, and the second gets "2 x+1" and prints x.
#include "tests/support/packages.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

std::string run_twice_solution(const std::string& first, const std::string& second) {
    return c_program(R"(int run, x; if (scanf("%d %d", &run, &x) != 2) return 1;
                        if (run == 1) {)" +
                     first + "} else {" + second + "}");
}

class RunTwice : public JudgeTest {
protected:
    const std::string encodes = R"(printf("2 %d\n", x + 1);)";
    const std::string decodes = R"(printf("%d\n", x - 1);)";

    // The interactor passes its input on, and writes the reply to its file. It rejects a first reply with no "2".
    void write(const std::string& assets) const {
        const std::string xml = polygon_xml("<tests><test/></tests>", assets);
        write_folder(files, "problem",
                     {{"problem.xml", replace_all(xml, "<judging ", R"(<judging run-count="2" )")},
                      {"tests/01", "1 7\n"},
                      {"files/gen.c", ""},
                      {"files/talk.c", c_program(R"(int run, x; char reply[99];
                          if (fscanf(fopen(argv[1], "r"), "%d %d", &run, &x) != 2) return 3;
                          printf("%d %d\n", run, x);
                          fflush(stdout);
                          if (!fgets(reply, 99, stdin) || (run == 1 && reply[0] != '2')) return 1;
                          if (run == 2 && reply[0] == '+') return 1;
                          fputs(reply, fopen(argv[2], "w"));)")},
                      {"files/check.c", c_program(R"(int run, x, got, answer;
                          if (fscanf(fopen(argv[1], "r"), "%d %d", &run, &x) != 2 || run != 1) return 3;
                          if (fscanf(fopen(argv[3], "r"), "%d", &answer) != 1 || answer != x) return 3;
                          return fscanf(fopen(argv[2], "r"), "%d", &got) != 1 || got != x;)")},
                      {"solutions/main.c", run_twice_solution(encodes, decodes)},
                      {"solutions/sum.c", run_twice_solution(encodes, R"(printf("%d\n", x);)")}});
    }

    // Only an interactor for the second run rejects "+7".
    void expect_verdicts(const char* with_plus_sign) const {
        const fs::path plus = files.write("plus.c", run_twice_solution(encodes, R"(printf("+%d\n", x - 1);)"));
        const JudgeOutput exported = judge({"export", "problem", "--format", "2025-09", "-o", "out.zip"});
        ASSERT_EQ(exported.code, 0) << exported.err;
        for (const char* package : {"problem", "out.zip"}) {
            const auto verdict_of = [&](const fs::path& source) {
                const JudgeOutput reply = judge({"run", package, source, "--json", "--no-explain"});
                return reply.json().at("results").at(0);
            };
            EXPECT_THAT(verdict_of("problem/solutions/main.c"), Gets("AC")) << package;
            EXPECT_THAT(verdict_of("problem/solutions/sum.c"), Gets("WA")) << package;
            EXPECT_THAT(verdict_of(plus), Gets(with_plus_sign)) << package;
        }
        EXPECT_THAT(submit("crash.c", run_twice_solution(encodes, "abort();")), GetsSaying("RTE", "run 2: "));
    }
};

TEST_F(RunTwice, WithNoInteractorTheFirstOutputIsTheSecondInput) {
    write("");
    expect_verdicts("AC");
}

TEST_F(RunTwice, TheInteractorsFileIsTheSecondInput) {
    write(R"(<interactor><source path="files/talk.c"/></interactor>)");
    expect_verdicts("AC");
    EXPECT_THAT(submit("bad.c", run_twice_solution(R"(puts("x");)", decodes)), GetsSaying("WA", "run 1: "));
}

TEST_F(RunTwice, TheInteractorMayTakePartInBothRuns) {
    write(R"(<interactor><source path="files/talk.c"/><runs><run>1</run><run>2</run></runs></interactor>)");
    expect_verdicts("WA");
}

}  // namespace
}  // namespace xorjudge::testing
