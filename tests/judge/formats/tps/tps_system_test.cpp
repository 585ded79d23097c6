// Judging TPS tasks with the real binary: scripts that list the test cases, subtasks, fractions and exports.
#include "tests/support/packages.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class TpsTask : public JudgeTest {
protected:
    // The sum is right only in the subtask `small`, whose numbers share no bit.
    void write_task(const FileTexts& changes = {}) const {
        write_folder(files, "problem",
                     {{"problem.json", R"({"name": "xor", "type": "Batch", "time_limit": 2, "memory_limit": 64,
                                  "has_grader": false, "has_checker": false})"},
                      {"subtasks.json", R"({"subtasks": {"samples": {"index": 0, "score": 0},
                  "small": {"index": 1, "score": 30, "validators": ["grep -q '^1 '"]},
                  "full": {"index": 2, "score": 70}}})"},
                      {"solutions.json", R"({"xor.c": {"verdict": "model_solution"},
                                    "sum.c": {"verdict": "incorrect", "except": {"small": "correct"}}})"},
                      {"gen/manual/sample.in", "12 10\n"},
                      {"gen/gen.sh", "echo \"$1 $2\"\r\n"},
                      {"solution/xor.c", xor_solution()},
                      {"solution/sum.c", sum_solution()}},
                     changes);
    }

    static constexpr const char* data =
        "@subtask samples\nmanual sample.in\n@subtask small\ngen 1 2\n"
        "@subtask full\n@include small\ngen 3 1\ngen 5 2\n";
};

TEST_F(TpsTask, AScriptListsTheTestCasesAndEachSubtaskGetsItsVerdict) {
    write_task({{"gen/data.py", "print(open('list.txt').read())\nopen('litter', 'w')\n"}, {"gen/list.txt", data}});
    const FileTexts before = read_tree(files / "problem");
    const Json sum = find_jury_solution(verify(0), "solution/sum.c");
    EXPECT_EQ(sum["score"], 30);
    EXPECT_EQ(sum["groups"][2]["verdict"], "WA");
    EXPECT_EQ(sum["cases"].size(), 3);  // the shared test case is run once, and the last one is skipped
    EXPECT_EQ(read_tree(files / "problem"), before);

    files.write("problem/gen/list.txt", replace_all(data, "gen 1 2", "gen 2 2"));
    const Json broken = verify(1);
    EXPECT_THAT(diagnostics_text(broken, "error"), HasSubstr("secret/1-01 is not valid input: grep"));
    EXPECT_THAT(find_jury_solution(broken, "solution/sum.c")["message"].get<std::string>(),
                HasSubstr("in the subtask small it must get AC, but gets WA on secret/1-01"));
}

TEST_F(TpsTask, AMakefileMayMakeTheListAndAGeneratorReadsTheFilesThatItNames) {
    write_task({{"gen/Makefile", "data: list.txt\n\tcp list.txt data\n"},
                {"gen/list.txt", replace_all(data, "gen 5 2", "show manual/sample.in")},
                {"gen/show.sh", "cat \"$1\"\n"},
                {"gen/input.footer", "end\n"}});
    const JudgeOutput generated = judge({"generate", "problem", "-o", "out"});
    ASSERT_EQ(generated.code, 0) << generated.err;
    EXPECT_EQ(read_file(files / "out/secret/2-02.in"), "12 10\nend\n");
}

TEST_F(TpsTask, APartlyRightSubmissionIsNotShownAsSolved) {
    write_task({{"gen/data", data},
                {"problem.json",
                 R"({"name": "xor", "type": "Batch", "time_limit": 2, "memory_limit": 64, "has_grader": false})"},
                {"solutions.json", R"({"xor.c": {"verdict": "model_solution"}})"},
                {"checker/checker.cpp", R"(#include <stdio.h>
                    long first(const char* name) { long n = -1; fscanf(fopen(name, "r"), "%ld", &n); return n; }
                    int main(int, char** argv) { puts(first(argv[2]) == first(argv[3]) ? "1" : "0.5"); })"}});
    const JudgeOutput run = judge({"run", "problem", "problem/solution/sum.c"});
    EXPECT_EQ(run.code, 1);
    EXPECT_THAT(run.out, HasSubstr("partly right on secret/2-01"));
    EXPECT_THAT(run.out, HasSubstr("score 65 of 100"));
    EXPECT_THAT(run.out, Not(HasSubstr("passed")));
    EXPECT_THAT(judge({"stress", "problem", "problem/solution/sum.c", "--seconds", "1"}).out,
                HasSubstr("only a part of the points"));
    for (const char* format : {"legacy", "2025-09"}) {
        ASSERT_EQ(judge({"export", "problem", "--format", format, "-o", "out.zip"}).code, 0);
        EXPECT_EQ(judge({"run", "out.zip", "problem/solution/sum.c", "--json"}).json()["results"][0]["score"], 65);
    }
}

TEST_F(TpsTask, AnExportCopiesSharedTestCasesAndKeepsTheScores) {
    write_task({{"gen/data", data}});
    for (const char* format : {"legacy", "2025-09"}) {
        const JudgeOutput exported = judge({"export", "problem", "--format", format, "-o", "out.zip"});
        ASSERT_EQ(exported.code, 0) << exported.err;
        const std::string fails_small =
            c_program("long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", a == 1 ? 0 : a ^ b);");
        files.write("fails_small.c", fails_small);
        const Json results =
            judge({"run", "out.zip", "problem/solution/sum.c", "fails_small.c", "--json"}).json()["results"];
        EXPECT_EQ(results[0]["score"], 30) << format;
        EXPECT_EQ(results[1]["score"], 0) << format;
    }
}

}  // namespace
}  // namespace xorjudge::testing
