// `judge grade`.

#include "formats/zip.hpp"
#include "tests/support/packages.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class ClassGrading : public JudgeTest {
protected:
    void SetUp() override {
        write_problem({{"data/secret/1.in", "1 2\n"},
                       {"data/secret/1.ans", "3\n"},
                       {"data/secret/2.in", "12 10\n"},
                       {"data/secret/2.ans", "6\n"}});
    }

    Strings rows() const { return split(replace_all(read_file(files / "grades/gradebook.csv"), "\r", ""), '\n'); }
};

TEST_F(ClassGrading, GivesEachStudentAScoreAndTheFirstFailure) {
    write_folder(files, "class",
                 {{"ada/a.c", xor_solution()},
                  {"bo/a.c", sum_solution()},
                  {"cy/a.c", "not C"},
                  {"di/essay.pdf", ""},
                  {"ed/old.c", sum_solution()},
                  {"ed/new.c", xor_solution()}});
    const JudgeOutput reply = judge({"grade", "class", "problem"});
    ASSERT_EQ(reply.code, 0) << reply.err;
    using ::testing::StartsWith;
    EXPECT_THAT(rows(),
                ::testing::ElementsAre(HasSubstr("student,id,total,problem score"), "ada,,100,100,AC,,ada/a.c",
                                       ::testing::ContainsRegex("^bo,,0,0,WA,\"?secret/2: "), StartsWith("cy,,0,0,CE,"),
                                       StartsWith("di,,0,0,missing,essay.pdf was not judged (this is not source code"),
                                       "ed,,100,100,AC,,ed/new.c (also judged: ed/old.c)", ""));
    EXPECT_THAT(read_file(files / "grades/unplaced.csv"), HasSubstr("di/essay.pdf"));
    EXPECT_THAT(read_file(files / "grades/gradebook.html"), HasSubstr("secret/2"));
    EXPECT_EQ(judge({"grade", "class", "problem", "--partial", "--json"}).json()["students"][1]["total"], 50);
}

TEST_F(ClassGrading, AFileMayHaveTheTasksOwnNameOrTheOneThatItsGraderImports) {
    write_folder(files, "day1",
                 {{"task.yaml", "name: dbl\ntime_limit: 2\nmemory_limit: 256\nn_input: 1\ninfile: ''\noutfile: ''\n"},
                  {"input/input0.txt", "1\n"},
                  {"output/output0.txt", "2\n"}});
    for (const std::string name : {"fish", "solution"}) {
        write_folder(files, name == "fish" ? "day2" : "day3",
                     {{"problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 2}\n"},
                      {"include/python3/__main__.py", "import " + name + "\n"},
                      {"submissions/accepted/" + name + ".py", "print(2)\n"},
                      {"data/secret/1.in", "1\n"},
                      {"data/secret/1.ans", "2\n"}});
    }
    for (const char* path : {"ada/dbl.py", "ada/Fish.py", "ada/solution.py", "bo/dbl/solution.py"})
        files.write(std::string("class/") + path, "print(2)\n");
    const JudgeOutput reply = judge({"grade", "class", "day1", "day2", "day3"});
    ASSERT_EQ(reply.code, 0) << reply.err;
    EXPECT_THAT(rows().at(1), ::testing::ContainsRegex("AC,,ada/dbl.py,.*AC,,ada/Fish.py,.*AC,,ada/solution.py$"));
    EXPECT_THAT(rows().at(2), ::testing::ContainsRegex("AC,,bo/dbl/solution.py,.*missing.*missing"));
}

TEST_F(ClassGrading, FillsInMoodlesWorksheetWithWeightsAndLatePenalties) {
    write_folder(files, "class",
                 {{"Ada King_1_assignsubmission_file/q1.c", xor_solution()},
                  {"Bo Li_2_assignsubmission_file/q1.c", xor_solution()}});
    files.write("sheet.csv",
                "Identifier,Full name,Grade,Maximum grade,Last modified (submission),Last modified (grade)\n"
                "Participant 2,Bo Li,,20.00,2026-03-04 00:10,-\n"
                "Participant 1,Ada King,,20.00,2026-03-02 23:59,-\n"
                "Participant 3,Cy,,20.00,-,-\n");
    const JudgeOutput reply = judge({"grade", "class", "q1=problem", "--roster", "sheet.csv", "--weights", "q1=50",
                                     "--deadline", "2026-03-02", "--late-penalty", "10%/day", "--json"});
    ASSERT_EQ(reply.code, 0) << reply.err;
    EXPECT_EQ(reply.json()["students"][0]["total"], 40);
    EXPECT_THAT(read_file(files / "grades/roster.csv"), ::testing::ContainsRegex("Bo Li,16,.*Ada King,20,.*Cy,0,"));
    ASSERT_EQ(judge({"grade", "class", "problem"}).code, 0);
    EXPECT_FALSE(fs::exists(files / "grades/roster.csv"));
}

TEST_F(ClassGrading, FeedbackHasANewCounterexampleAndASecretTestOnlyOnRequest) {
    // The first command ignores its seed, so it prints the secret test case again during the search.
    write_problem({{"generators/generators.yaml",
                    "solution: /submissions/accepted/a.c\ndata: {secret: {data: [{a: gen.c}, {b: 'gen.c {seed}'}]}}\n"},
                   {"generators/gen.c", R"(#include <stdio.h>
              #include <stdlib.h>
              int main(int count, char** words) {
                  long value = count > 1 ? atol(words[1]) % 50 + 1 : 777;
                  printf("%ld %ld\n", value, value);
              })"},
                   {"submissions/accepted/a.c", xor_solution()}});
    fs::remove_all(files / "problem/data");
    files.write("class/ada.c", sum_solution());
    const auto feedback = [&](const char* level) {
        const JudgeOutput reply = judge({"grade", "class", "problem", "--feedback", level});
        EXPECT_EQ(reply.code, 0) << reply.err;
        return formats::unzip_in_memory(read_file(files / "grades/feedback.zip"), mib(1)).at(0).content.text();
    };
    EXPECT_THAT(feedback("counterexamples"), ::testing::AllOf(HasSubstr("new input"), Not(HasSubstr("777"))));
    EXPECT_THAT(feedback("tests"), HasSubstr("777 777"));
}

TEST_F(ClassGrading, AJudgeErrorIsNoZero) {
    files.write("problem/output_validator/check.c", c_checker("abort();"));
    files.write("class/ada.c", xor_solution());
    const JudgeOutput reply = judge({"grade", "class", "problem", "--json"});
    EXPECT_EQ(reply.code, 3);
    EXPECT_EQ(reply.json()["students"][0]["results"][0]["score"], nullptr);
}

TEST_F(ClassGrading, NoStudentCanIncludeAnothersWork) {
    const fs::path other = files.write("class/ada/a.c", xor_solution());
    files.write("class/bo/a.c", "#include \"../ada/a.c\"\n");
    files.write("class/cy/a.c", "#include \"" + other.string() + "\"\n");
    const Json students = judge({"grade", "class", "problem", "--json"}).json()["students"];
    EXPECT_THAT(students[0]["results"][0], Gets("AC"));
    EXPECT_THAT(students[1]["results"][0], Gets("CE"));
    EXPECT_THAT(students[2]["results"][0], Gets("CE"));
}

TEST_F(ClassGrading, GoesOnWhereAKilledRunStopped) {
    use_private_cache();
    files.write("class/ada.c", xor_solution());
    files.write("class/bo.c", c_program("sleep(1);"));
    const Strings command{"grade", files / "class", files / "problem", "-o", files / "grades", "-j", "1", "--why"};
    {
        const Subprocess first(command_line(command), environment());
        ASSERT_TRUE(eventually([&] { return first.errors_so_far().find("bo.c") != std::string::npos; }));
    }
    const JudgeOutput second = judge(command);
    EXPECT_THAT(second.err, ::testing::AllOf(HasSubstr("run bo.c"), Not(HasSubstr("ada.c"))));
    EXPECT_EQ(rows().at(1), "ada,,100,100,AC,,ada.c");
}

TEST_F(ClassGrading, OfSeveralProgramsTheHighestScoreCountsWhateverItsVerdict) {
    write_problem({{"output_validator/check.c", c_checker(R"(int got; if (scanf("%d", &got) != 1 || got > 20) return 43;
                  say("score_multiplier.txt", got == 3 ? "1" : "0.1"); return 42;)")}},
                  "type: scoring\nlimits: {time_limit: 2}\n");
    files.write("problem/data/secret/1.in", "1 2\n");
    write_folder(files, "class",
                 {{"ada/a.c", sum_solution()}, {"ada/b.c", c_program(R"(puts("0");)")}, {"bo/a.c", ""}});
    EXPECT_EQ(judge({"grade", "class", "problem", "--json"}).json()["students"][0]["total"], 50);
}

TEST_F(ClassGrading, ProgramsOfSeveralFilesAreBuiltWhole) {
    write_folder(files, "class",
                 {{"ada/main.c", "#include \"inc/f.h\"\n" + replace_all(xor_solution(), "a ^ b", "f(a, b)")},
                  {"ada/inc/f.h", "long f(long a, long b);\n"},
                  {"ada/f.c", "#include \"inc/f.h\"\nlong f(long a, long b) { return a ^ b; }\n"},
                  {"bo/solve.py", "import sys, tools\nprint(tools.f(*map(int, input().split())))\n"},
                  {"bo/tools.py", "from operator import xor as f\n"}});
    const Json students = judge({"grade", "class", "problem", "--json"}).json()["students"];
    EXPECT_THAT(students[0]["results"][0], Gets("AC"));
    EXPECT_THAT(students[1]["results"][0], Gets("AC"));
}

TEST_F(ClassGrading, AResubmissionAndAProjectWithSearchPathsAreBuiltWhole) {
    const std::string python = "from helper import f\nprint(f(*map(int, input().split())))\n";
    write_folder(files, "class",
                 {{"ada_1_801_main-1.py", python},
                  {"ada_1_802_helper-1.py", "from operator import xor as f\n"},
                  {"bo_2_803_main-2.c", "#include \"inc/F.h\"\n" + replace_all(xor_solution(), "a ^ b", "f(a, b)")},
                  {"bo_2_804_f-1.h", "#pragma once\nlong f(long a, long b);\n"},
                  {"bo_2_805_f-1.c", "#include \"../inc/f.h\"\nlong f(long a, long b) { return a ^ b; }\n"},
                  {"cy_3_806_p/hw/main.py", replace_all(python, "helper", "hw.lib.helper")},
                  {"cy_3_806_p/hw/lib/helper.py", "from .more import f\n"},
                  {"cy_3_806_p/hw/lib/more.py", "from operator import xor as f\n"}});
    const Json students = judge({"grade", "class", "problem", "--json"}).json()["students"];
    ASSERT_EQ(students.size(), 3U);
    for (const Json& student : students) EXPECT_THAT(student["results"][0], Gets("AC"));
}

TEST_F(ClassGrading, AnUnrelatedOrOlderFileCostsARightProgramNothing) {
    const std::string main = "#include \"f.h\"\n" + replace_all(xor_solution(), "a ^ b", "f(a, b)");
    const auto defining = [](const std::string& value) {
        return "#include \"f.h\"\nlong f(long a, long b) { return " + value + "; }\n";
    };
    write_folder(files, "class",
                 {{"ada/lab1/String.h", "class String {};\n"},
                  {"ada/lab2/main.c", "#include \"string.h\"\n" + xor_solution()},
                  {"bo/main.c", main},
                  {"bo/f.h", "long f(long a, long b);\n"},
                  {"bo/f - Copy.c", defining("a + b")},
                  {"bo/skeleton.c", defining("0")},
                  {"bo/solution.c", defining("a ^ b")},
                  {"cy/main.py", "from helper import f\nprint(f(*map(int, input().split())))\n"},
                  {"cy/helper.py", "from operator import add as f\n"},
                  {"cy/helper-1.py", "from operator import xor as f\n"},
                  {"di/lab2/main.c", main},
                  {"di/lab2/f.h", "long f(long a, long b);\n"},
                  {"di/lab2/f.c", defining("a + b")},
                  {"di/lab1/f.c", defining("a ^ b")}});
    const Json students = judge({"grade", "class", "problem", "--json"}).json()["students"];
    ASSERT_EQ(students.size(), 4U);
    for (const std::size_t i : {0U, 1U, 2U}) EXPECT_THAT(students[i]["results"][0], Gets("AC"));
    EXPECT_THAT(students[3]["results"][0], Gets("WA"));
}

TEST_F(ClassGrading, TheMainFileGivesTheVerdictAndNotItsHelper) {
    write_folder(files, "class",
                 {{"ada/a.py", "import tools\nprint(1 // tools.zero)\n"},
                  {"ada/tools.py", "zero = 0\nif __name__ == '__main__': print(zero)\n"},
                  {"bo/a.c", "int main() { return x; }"},
                  {"bo/unused.py", "x = 1\n"}});
    const Json students = judge({"grade", "class", "problem", "--json"}).json()["students"];
    EXPECT_THAT(students[0]["results"][0], Gets("RTE"));
    EXPECT_THAT(students[1]["results"][0], Gets("CE"));
}

}  // namespace
}  // namespace xorjudge::testing
