#include <fmt/core.h>

#include <set>

#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class SolutionCommand : public JudgeTest {
protected:
    // Runs a shell command in the test's folder, and returns what it printed.
    std::string shell(const std::string& command) const {
        const ProcessResult result =
            Subprocess({"sh", "-c", command}, {}, [&] { fs::current_path(files.path()); }).wait();
        EXPECT_EQ(result.code, 0) << result.err;
        return result.out;
    }

    const std::string python_xor = "a, b = map(int, input().split())\nprint(a ^ b)\n";
};

TEST_F(SolutionCommand, IsOfferedAfterAnAcInTheStudentsLanguage) {
    write_problem({{"submissions/accepted/a.c", xor_solution()}, {"submissions/accepted/b.py", python_xor}});
    const JudgeOutput wrong = judge({"run", "problem", files.write("mine.py", "print(0)\n"), "-l", "cpython"});
    EXPECT_THAT(wrong.out, Not(HasSubstr("judge solution")));
    const JudgeOutput refusal = judge({"solution", "problem"});
    EXPECT_EQ(refusal.code, 2);
    EXPECT_EQ(refusal.out, "");
    EXPECT_THAT(refusal.err, HasSubstr("--anyway"));
    EXPECT_EQ(judge({"solution", "problem", "--anyway", "--out", "named.c", "--json"}).json()["language"], "c");
    EXPECT_EQ(judge({"solution", "problem", "--anyway"}).out, python_xor);

    files.write("mine.py", "# mine\n" + python_xor);
    EXPECT_THAT(judge({"run", "problem", "mine.py", "-l", "cpython"}).out, HasSubstr("judge solution"));
    EXPECT_EQ(judge({"solution", "problem"}).out, python_xor);
    EXPECT_EQ(judge({"solution", "problem", "-l", "c", "--json"}).json()["submission"], "accepted/a.c");
    EXPECT_THAT(judge({"solution", "problem", "-l", "java"}).err, HasSubstr("in Java, only in: c, python3"));

    EXPECT_EQ(judge({"solution", "problem", "--out", "mine.py"}).code, 2);
    EXPECT_THAT(read_file(files / "mine.py"), HasSubstr("# mine"));
}

TEST_F(SolutionCommand, InlinesAPackagesHeadersAndConstantsAndNeverShowsAWrongSolution) {
    write_problem({{"submissions/wrong_answer/a.c", sum_solution()}});
    EXPECT_THAT(judge({"solution", "problem", "--anyway"}).err, HasSubstr("has no reference solution"));

    write_problem({{"submissions/accepted/a.c", "#include \"../../lib/a.h\"\r\nint main() {}\r\n"},
                   {"lib/a.h", "int most = {{most}};\n"}},
                  "constants: {most: 7}\n");
    judge({"start", "problem", "-l", "rust"});
    const JudgeOutput reply = judge({"solution", "--anyway"});
    EXPECT_EQ(reply.out, "int most = 7;\nint main() {}\n");
    EXPECT_THAT(reply.err, HasSubstr("no reference solution in Rust"));
}

TEST_F(SolutionCommand, ABundledSolutionRunsAloneAndHasOnlyWhatItNeeds) {
    const std::string compile = "g++ -std=c++20 -O2 reference.cpp";
    EXPECT_THAT(judge({"solution", "nim", "--anyway", "--out", "reference.cpp"}).out, HasSubstr(compile));
    EXPECT_THAT(read_file(files / "reference.cpp"), ::testing::AllOf(HasSubstr("nim_sum"), Not(HasSubstr("misere"))));
    judge({"solution", "nim", "--anyway", "-l", "python", "--out", "reference.py"});
    files.write("in", "2\n2\n1 2\n2\n3 3\n");
    EXPECT_EQ(shell(compile + " && ./a.out <in && python3 reference.py <in"), "First\nSecond\nFirst\nSecond\n");
}

// They share one file, so that the standard headers are parsed only once.
TEST_F(SolutionCommand, EveryBundledSolutionCompilesWithoutTheLibrary) {
    std::set<std::string> includes;
    std::string programs;
    for (const std::string& name : split_words(judge({"list", "--names"}).out)) {
        const std::string source = judge({"solution", name, "--anyway"}).out;
        const fs::path grader = fs::path(SOURCE_FOLDER) / "problems" / name / "include/cpp";
        if (fs::exists(grader)) {
            files.write("function.cpp", source);
            shell("g++ -std=c++20 -fsyntax-only function.cpp -I " + shell_quote(grader.string()));
            continue;
        }
        EXPECT_THAT(source, HasSubstr("int main()")) << name;
        for (const std::string& line : split(source, '\n')) {
            if (line.starts_with("#include")) includes.insert(line);
        }
        programs += fmt::format("namespace {} {{\n{}}}\n", replace_all(name, "-", "_"), source);
    }
    files.write("all.cpp", join({includes.begin(), includes.end()}, "\n") + "\n" + programs);
    shell("g++ -std=c++20 -fsyntax-only -Wno-return-type all.cpp");
}

}  // namespace
}  // namespace xorjudge::testing
