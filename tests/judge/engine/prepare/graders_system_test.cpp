// Function tasks: submissions that are built with the jury's grader.
#include "formats/zip.hpp"
#include "tests/support/packages.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class FunctionTask : public JudgeTest {
protected:
    void SetUp() override {
        write_problem({{"include/c/main.c",
                        "#include <stdio.h>\n#include \"task.h\"\n"
                        "int main(void) { printf(\"%d\", solve(12, 10)); } // SECRET\n"},
                       {"include/c/task.h", "int solve(int a, int b);\n"},
                       {"include/python3/__main__.py", "from task import solve\nprint(solve(12, 10))  # SECRET\n"},
                       {"include/java/Main.java",
                        "public class Main { public static void main(String[] words) {\n"
                        "System.out.println(Task.solve(12, 10)); // SECRET\n} }\n"},
                       {"attachments/templates/python3/task.py", "def solve(a, b):\n    return 0\n"},
                       {"attachments/tool.sh", "#!/bin/sh\n"}},
                      "limits: {time_limit: 2}\nlanguages: [c, java, python3]\n");
    }

    const std::string in_c = "#include \"task.h\"\nint solve(int a, int b) { return a ^ b; }\n";
    const std::string in_python = "def solve(a, b):\n    return a ^ b\n";
};

TEST_F(FunctionTask, TheFileMayHaveAnyNameEvenTheGraders) {
    EXPECT_THAT(submit("main.c", in_c), Gets("AC"));
    for (const char* name : {"my try (2).py", "__main__.py"}) EXPECT_THAT(submit(name, in_python), Gets("AC")) << name;
}

TEST_F(FunctionTask, AFolderCannotReplaceTheGradersFiles) {
    files.write("mine/main.c", "#include <stdio.h>\nint main(void) { puts(\"6\"); }\n");
    files.write("mine/task.h", "#error\n");
    files.write("mine/a.c", "#include \"task.h\"\nint solve(int a, int b) { return a + b; }\n");
    EXPECT_THAT(judge({"run", "problem", "mine", "--json"}).json()["results"][0], Gets("WA"));
}

TEST_F(FunctionTask, AWrongShapeIsACompileErrorWithAdvice) {
    EXPECT_THAT(submit("a.c", in_c + "int main(void) {}"), GetsSaying("CE", "Remove your function main()"));
    EXPECT_THAT(submit("a.c", "int other;"), GetsSaying("CE", "does not define the function solve"));
    EXPECT_THAT(submit("a.py", "print(6)"), GetsSaying("CE", "does not define the function solve"));
    EXPECT_THAT(submit("a.cpp", in_c), GetsSaying("CE", "no grader for C++20, so it allows only c, java, python3"));
}

TEST_F(FunctionTask, TheGradersSourceIsNeitherQuotedNorReadable) {
    const Json included = submit("a.c", "#define printf\n#include \"main.c\"\n");
    EXPECT_THAT(included, GetsSaying("CE", "Do not include main.c"));
    EXPECT_THAT(
        submit("a.c", "#include <stdio.h>\nint solve(int a, int b) { return fopen(\"main.c\", \"r\") ? 0 : 6; }"),
        Gets("AC"));
    const std::string searches =
        "import glob\ndef solve(a, b):\n"
        "    return 6 + sum(b'SEC' + bytes([82]) in open(name, 'rb').read() for name in glob.glob('*'))\n";
    EXPECT_THAT(submit("a.py", searches), Gets("AC"));
    const Json crash = submit("a.py", "def solve(a, b):\n    return a // 0\n");
    EXPECT_THAT(crash, Gets("RTE"));
    EXPECT_THAT(included.dump() + crash.dump(), Not(HasSubstr("SECRET")));
}

TEST_F(FunctionTask, AJavaGraderIsSecretToo) {
    const Json wrong_name = submit("a.java", "class Mine {}");
    SKIP_IF_UNAVAILABLE(missing_language(wrong_name));
    EXPECT_THAT(wrong_name, GetsSaying("CE", "does not define the class Task"));
    EXPECT_THAT(wrong_name.dump(), Not(HasSubstr("SECRET")));
    EXPECT_THAT(submit("Main.java",
                       "public class Task { static int solve(int a, int b) {\n"
                       "return new java.io.File(\"Main.java\").exists() ? 0 : a ^ b; } }"),
                Gets("AC"));
}

TEST_F(FunctionTask, TheGraderIsCompiledOnceForAllSubmissions) {
    use_private_cache();
    files.write("a.c", in_c);
    files.write("b.c", in_c + "\n");
    EXPECT_THAT(judge({"run", "problem", "a.c", "--why"}).err, HasSubstr("compile main.c"));
    EXPECT_THAT(judge({"run", "problem", "b.c", "--why"}).err, Not(HasSubstr("compile main.c")));
}

TEST_F(FunctionTask, ABrokenGraderIsNotTheContestantsCompileError) {
    files.write("problem/include/c/main.c", "int main(void) { oops }\n");
    files.write("a.c", in_c);
    const JudgeOutput reply = judge({"run", "problem", "a.c"});
    EXPECT_THAT(reply.out + reply.err, HasSubstr("the problem's grader for C does not compile"));
    EXPECT_THAT(reply.out, Not(HasSubstr("CE")));
}

TEST_F(FunctionTask, AGraderMayIncludeAHeaderOfTheSubmission) {
    files.write("problem/include/c/main.c", "#include <stdio.h>\n#include \"own.h\"\nint main(void) { puts(SIX); }\n");
    files.write("mine/own.h", "#define SIX \"6\"\n");
    files.write("mine/a.c", in_c);
    EXPECT_THAT(judge({"run", "problem", "mine", "--json"}).json()["results"][0], Gets("AC"));
}

TEST_F(FunctionTask, StartGivesTheTemplateAndThePublicFiles) {
    ASSERT_EQ(judge({"start", "problem", "-l", "python"}).code, 0);
    EXPECT_EQ(read_file(files / "problem.py"), "def solve(a, b):\n    return 0\n");
    EXPECT_EQ(read_file(files / "problem-files/tool.sh"), "#!/bin/sh\n");
    EXPECT_THAT(judge({"start", "problem", "-l", "cpp"}).err, HasSubstr("no grader for C++20"));
}

TEST_F(FunctionTask, GradingLeavesOutAStudentsOwnMain) {
    files.write("class/ann/functions.c", in_c);
    files.write("class/ann/try.c", "int solve(int a, int b);\nint main(void) { return solve(1, 1); }\n");
    files.write("class/bob/homework.py", in_python);
    EXPECT_EQ(judge({"grade", "class", "problem"}).code, 0);
    const std::string gradebook = read_file(files / "grades/gradebook.csv");
    EXPECT_EQ(split(replace_all(gradebook, ",AC", "\1"), '\1').size(), 3U) << gradebook;
}

using PolygonGrader = JudgeTest;

TEST_F(PolygonGrader, IsJudgedAndExported) {
    const std::string marks =
        R"(><stages><stage name="compile"/></stages><assets><asset name="solution"/></assets></file>)";
    const std::string resources = R"(<files><resources><file path="files/task.h"/>)"
                                  R"(<file for-types="c.*" path="files/grader.c")" +
                                  marks + R"(<file for-types="python.*" path="files/main.py")" + marks + "</resources>";
    const std::string materials = R"(<materials><material path="materials/kit.txt" publish="with-statement"/>)"
                                  R"(<material path="materials/late.txt" publish="with-tutorial"/></materials>)";
    files.write("problem/materials/kit.txt", "kit");
    files.write("problem/materials/late.txt", "late");
    write_folder(
        files, "problem",
        {{"problem.xml", replace_all(polygon_xml("<tests><test/></tests>"), "<files>", materials + resources)},
         {"tests/01", "12 10\n"},
         {"files/task.h", "int solve(int a, int b);\n"},
         {"files/grader.c",
          "#include <stdio.h>\n#include \"task.h\"\nint main(void) { printf(\"%d\\n\", solve(12, 10)); }\n"},
         {"files/main.py", "import solution\nprint(solution.solve(12, 10))\n"},
         {"files/check.c", c_program(R"(int got = 0; fscanf(fopen(argv[2], "r"), "%d", &got); return got != 6;)")},
         {"solutions/main.c", "int solve(int a, int b) { return a ^ b; }\n"},
         {"solutions/sum.c", "int solve(int a, int b) { return a + b; }\n"}});
    EXPECT_THAT(submit("a.py", "def solve(a, b): return a ^ b"), Gets("AC"));
    EXPECT_THAT(submit("a.cpp", "int main() {}"), GetsSaying("CE", "no grader for C++20"));
    const JudgeOutput reply = judge({"export", "problem", "--format", "2025-09"});
    ASSERT_EQ(reply.code, 0) << reply.out << reply.err;
    const FileTexts written = read_tree(formats::unpack_zip(files / "problem.zip", files / "unpacked"));
    for (const char* name :
         {"include/c/grader.c", "include/c/task.h", "include/python3/__main__.py", "attachments/kit.txt"})
        EXPECT_TRUE(written.contains(name)) << name;
    EXPECT_FALSE(written.contains("attachments/late.txt"));
}

}  // namespace
}  // namespace xorjudge::testing
