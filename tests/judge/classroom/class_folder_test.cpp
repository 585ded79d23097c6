// Whose each file of a class is, and which problem it is for.
#include "classroom/class_folder.hpp"
#include "formats/zip.hpp"
#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

class ClassLayout : public ::testing::Test {
protected:
    // Each program as "student: problem, its files".
    Strings matched(const fs::path& path,
                    const classroom::ProblemNames& problems = {{"nim"}, {"nim-move", "A Winning Move"}}) {
        found = classroom::read_class(path, problems, {".c", ".cpp", ".py", ".java", ".js", ".rs", ".kt", ".go"},
                                      files / "unzipped");
        Strings lines;
        for (const auto& [student, problem, source, role, fallbacks, paths] : found.submissions) {
            lines.push_back(found.students[student].name + ": " + problems[problem].front());
            for (const File& file : source.files) lines.back() += ", " + file.name;
        }
        return lines;
    }

    Strings unmatched() const {
        Strings names;
        for (const classroom::UnmatchedFile& file : found.unmatched) names.push_back(file.file);
        return names;
    }

    fs::path make_class_folder(const Strings& names) const {
        fs::remove_all(files / "class");
        for (const std::string& name : names) files.write("class/" + name, "int main() {}");
        return files / "class";
    }

    TestFolder files;
    classroom::ClassFolder found;
};

TEST_F(ClassLayout, IsReadInTheLayoutOfEachCourseSite) {
    for (const auto& [name, expected] : {std::pair{"Ada King/nim.cpp", "Ada King: nim, nim.cpp"},
                                         {"ada/NimMove.PY", "ada: nim-move, NimMove.py"},
                                         {"ada/nim_move/main.c", "ada: nim-move, main.c"},
                                         {"ada/a winning move (2).c", "ada: nim-move, a winning move (2).c"},
                                         {"nim/ada/main.c", "ada: nim, main.c"},
                                         {"nim/ada.c", "ada: nim, ada.c"},
                                         {"ada_king-nim.c", "ada_king: nim, ada_king-nim.c"},
                                         {"Nimue/nim-move.c", "Nimue: nim-move, nim-move.c"},
                                         {"Zoë King_123_assignsubmission_file_/nim.c", "Zoë King: nim, nim.c"},
                                         {"kingada_LATE_12_345_nim-1.c", "kingada: nim, nim-1.c"},
                                         {"Week 1_ak12_attempt_2026-01-02-03-04-05_nim.c", "ak12: nim, nim.c"}})
        EXPECT_THAT(matched(make_class_folder({name})), ElementsAre(expected)) << name;
}

TEST_F(ClassLayout, AVirtualEnvironmentIsOneLineButAProjectAroundOneIsRead) {
    make_class_folder({"ada/nim.py", "ada/env/pyvenv.cfg", "ada/env/bin/activate_this.py", "ada/env/lib/six.py",
                       "bo/nim.py", "bo/pyvenv.cfg"});
    EXPECT_THAT(matched(files / "class"), ElementsAre("ada: nim, nim.py", "bo: nim, nim.py"));
    EXPECT_THAT(unmatched(), ElementsAre("ada/env", "bo/pyvenv.cfg"));
}

TEST_F(ClassLayout, CanvasMarksLateWorkButANameIsNoMark) {
    for (const auto& [name, is_late] : {std::pair{"kingada_LATE_12_345_nim.c", true},
                                        {"king--ada-late_12_345_nim.c", true},
                                        {"LATE_anon_Ab3xZ_345_nim.c", true},
                                        {"team_1_LATE_52001_8800011_nim.c", true},
                                        {"slateada_12_345_nim.c", false},
                                        {"kingada_12_345_nim_LATE_.c", false}}) {
        matched(make_class_folder({name}));
        EXPECT_EQ(found.origins.at(name).time.is_late, is_late) << name;
    }
}

TEST_F(ClassLayout, ListsUnmatchedFilesAndKeepsTheStudent) {
    make_class_folder({"ada/nim.c", "ada/minimum.c", "bo/nim.docx", "nim.c", "bo/.DS_Store"});
    fs::create_symlink(files / "class/ada/nim.c", files / "class/bo/nim.c");
    EXPECT_THAT(matched(files / "class"), ElementsAre("ada: nim, nim.c"));
    EXPECT_THAT(unmatched(), ElementsAre("ada/minimum.c", "bo/nim.c", "bo/nim.docx", "nim.c"));
    EXPECT_EQ(found.students.size(), 2U);
}

TEST_F(ClassLayout, WithOneProblemNeedsNoFileToNameIt) {
    EXPECT_THAT(matched(make_class_folder({"ada/hw.c", "bo.c", "cy/nim.c", "cy/scratch.c", "README.txt"}), {{"nim"}}),
                ElementsAre("ada: nim, hw.c", "bo: nim, bo.c", "cy: nim, scratch.c", "cy: nim, nim.c"));
    EXPECT_EQ(found.students.size(), 3U);
}

TEST_F(ClassLayout, TwoStudentsNeverBecomeOne) {
    for (const Strings& pair : std::vector<Strings>{
             {"Li Wei_1_assignsubmission_file/add.c", "Li Wei_2_assignsubmission_file/add.c"},
             {"week3/ada/add.c", "week3/bo/add.c"},
             {"all/add submissions/ada.c", "all/add submissions/bo.c"},
             {"John A. Smith/a.c", "John A. Jones/a.c"},
             {"Anna Max/add.c", "Anna/add.c"},
             {"W 3_a_king_attempt_2026-01-02-03-04-05_add.c", "W 3_b_king_attempt_2026-01-02-03-04-05_add.c"},
             {"hw1_add_cat.c", "hw1_add_dan.c"},
             {"hw1_add_01.c", "hw1_add_02.c"},
             {"cs101_2024_1_ada_add.c", "cs101_2024_1_bo_add.c"},
             {"Ana Sol_add.c", "Ana_add.c"}}) {
        EXPECT_EQ(matched(make_class_folder(pair), {{"a"}, {"add"}, {"max"}}).size(), 2U) << pair[0];
        EXPECT_EQ(found.students.size(), 2U) << pair[0];
    }
}

TEST_F(ClassLayout, OneStudentStaysOne) {
    for (const Strings& names : std::vector<Strings>{{"nim_bo.c", "nim_bo (1).c", "nim_bo_v2.c", "Bo_nim_final.c"},
                                                     {"bo/nim.c", "bo/x/nim-move.c"},
                                                     {"bo_nim/main.c", "bo - nim-move/main.c"}}) {
        EXPECT_EQ(matched(make_class_folder(names)).size(), names.size()) << names[0];
        ASSERT_EQ(found.students.size(), 1U) << names[0];
        EXPECT_EQ(lowercase(found.students[0].name), "bo");
    }
}

TEST_F(ClassLayout, AProgramKeepsTheFilesThatItNeedsAndNoOthers) {
    write_folder(files, "class",
                 {{"ada/nim.c", "#include \"inc/util.h\"\n#include \"pasted.c\"\nint main() {}"},
                  {"ada/util.c", "#include \"inc/util.h\""},
                  {"ada/pasted.c", "#include \"inc/util.h\""},
                  {"ada/inc/util.h", ""},
                  {"ada/unfinished.c", "int f("},
                  {"bo/nim.py", "import sys, tools\r\nprint(1)"},
                  {"bo/tools.py", "from more import f"},
                  {"bo/more.py", ""},
                  {"bo/nim_move.py", "import nim"}});
    EXPECT_THAT(matched(files / "class"), ElementsAre("ada: nim, nim.c, util.c", "bo: nim, nim.py, tools.py, more.py",
                                                      "bo: nim-move, nim_move.py, nim.py, tools.py, more.py"));
    EXPECT_NE(find_file(found.submissions[0].source.headers, "inc/util.h"), nullptr);
    EXPECT_EQ(found.submissions[1].source.entry, "nim.py");
    EXPECT_THAT(unmatched(), ElementsAre("ada/unfinished.c"));
}

TEST_F(ClassLayout, EachStudentOfACourseSiteHasOneRow) {
    const std::string attempt = "_attempt_2026-01-02-03-04-05_";
    for (const auto& [names, rows] : std::vector<std::pair<Strings, Strings>>{
             {{"group1_52001_8800011_a.c", "group1_52001_8800012_b.c", "group2_LATE_52002_8800013_a.c"},
              {"group1 52001", "group2 52002"}},
             {{"team_1_52001_8800011_a.c", "team_1_52001_8800012_b.c", "team_2_LATE_52002_8800013_a.c"},
              {"team_1 52001", "team_2 52002"}},
             {{"de_la_cruzana_7_801_a.c", "de_la_cruzana_7_802_2024_1_b.c", "liwei_8_803_a.c", "liwei_9_text.html"},
              {"de_la_cruzana 7", "liwei 8", "liwei 9"}},
             {{"anon_Ab3xZ_801_a.c", "anon_Ab3xZ_802_b.c", "LATE_anon_ab3xz_803_a.c"},
              {"anon_Ab3xZ Ab3xZ", "anon_ab3xz ab3xz"}},
             {{"kingada12_question_5_801_a.c", "kingada12_question_6_802_b.c"}, {"kingada 12"}},
             {{"hw1_2024_1001_ada.c", "hw1_2024_1002_bo.c"}, {"hw1_2024_1001_ada ", "hw1_2024_1002_bo "}},
             {{"Group 1_7_assignsubmission_file/a.c", "Group 1_7_assignsubmission_onlinetext/onlinetext.html",
               "Default group_assignsubmission_file_a.c", "Default group_assignsubmission_file_b.c"},
              {"Default group ", "Group 1 7"}},
             {{"HW_1_ak12" + attempt + "a.c", "HW_2_ak12" + attempt + "b.c", "HW_2_bo_li" + attempt + "a.c"},
              {"ak12 ", "bo_li "}},
             {{"Coin_rows_a_king" + attempt + "a.c", "Coin_rows_b_king" + attempt + "a.c"}, {"a_king ", "b_king "}},
             {{"CS_Arrays_ak" + attempt + "a.c", "CS_Loops_ak" + attempt + "a.c", "CS_Loops_bo" + attempt + "a.c"},
              {"ak ", "bo "}}}) {
        matched(make_class_folder(names), {{"nim"}});
        Strings students;
        for (const classroom::Student& student : found.students) students.push_back(student.name + " " + student.id);
        EXPECT_EQ(students, rows);
    }
}

TEST_F(ClassLayout, BlackboardsReceiptSaysWhereTheUserStartsAndItsAssignmentNamesTheProblem) {
    const std::string attempt = "_attempt_2026-01-02-03-04-05";
    make_class_folder({"nim_x_s_1" + attempt + "_main.c", "nim_x_s_2" + attempt + "_main.c"});
    files.write("class/nim_x_s_1" + attempt + ".txt", "Name: Ada King (s_1)\r\nAssignment: nim_x\r\n");
    EXPECT_THAT(matched(files / "class"), ElementsAre("s_1: nim, main.c", "s_2: nim, main.c"));
}

TEST_F(ClassLayout, AProgramIsGatheredAcrossFoldersInEachLanguage) {
    write_folder(files, "class",
                 {{"c/src/main.cpp", "long f(long);\nint main() {}"},
                  {"c/lib/f.cpp", "long f(long a) { return a; } // main()"},
                  {"c/old/f.cpp", "long f(long a) { return 0; }"},
                  {"c/cmake-build-debug/id.c", "int main() {}"},
                  {"go/main.go", "package main\nfunc main() {}"},
                  {"go/f.go", "package main\nfunc f() {}"},
                  {"java/src/hw/Main.java", "package hw; import hw.util.*; class Main { void main() { Solver.f(); } }"},
                  {"java/src/hw/util/Solver.java", "package hw.util; public class Solver {}"},
                  {"java/test/hw/SolverTest.java", "package hw; class SolverTest { Solver s; }"},
                  {"js/app.js", "console.log(require('./lib'))"},
                  {"js/lib/index.js", ""},
                  {"kt/Main.kt", "fun main() { best() }"},
                  {"kt/Util.kt", "fun best() {}"},
                  {"py/main.py", "from pkg import (\n  a as b,\n  c)\nprint(1)"},
                  {"py/pkg/__init__.py", ""},
                  {"py/pkg/c.py", "from .d import e"},
                  {"py/pkg/d.py", ""},
                  {"py/venv/lib/site-packages/six.py", "print(6)"},
                  {"rs/src/main.rs", "mod util;\nfn main<'a>() {}\nfn main() {}"},
                  {"rs/src/util/mod.rs", ""}});
    EXPECT_THAT(matched(files / "class", {{"nim"}}),
                ElementsAre("c: nim, f.cpp", "c: nim, src/main.cpp, lib/f.cpp", "go: nim, main.go, f.go",
                            "java: nim, Main.java, util/Solver.java", "js: nim, app.js, lib/index.js",
                            "kt: nim, Main.kt, Util.kt", "py: nim, main.py, pkg/__init__.py, pkg/c.py, pkg/d.py",
                            "rs: nim, main.rs, util/mod.rs"));
}

TEST_F(ClassLayout, AProgramGetsNeitherTestsNorAnotherProgramsFiles) {
    write_folder(files, "class",
                 {{"ada/nim/Main.java", "class Main { class Pair {} void main() { Stack<Pair> s; } }"},
                  {"ada/nim/Old.java", "class Pair {} class Old { void main() {} }"},
                  {"ada/nim-move/Main.java", "class Main { void main() { Stack s; } }"},
                  {"ada/nim-move/Stack.java", "class Stack {}"},
                  {"bo/nim.cpp", "#include \"f.h\"\nint main() {}"},
                  {"bo/f.h", "int f();"},
                  {"bo/check.cpp", "#include \"f.h\"\nTEST(a, b) { f(); }"}});
    EXPECT_THAT(matched(files / "class"), ElementsAre("ada: nim, Main.java", "ada: nim, Old.java",
                                                      "ada: nim-move, Main.java, Stack.java", "bo: nim, nim.cpp"));
}

TEST_F(ClassLayout, ThePartsOfALoneStudentsProgramAreNoStudents) {
    write_folder(files, "class", {{"ada/solve.py", "import tools\nprint(1)"}, {"ada/tools.py", ""}});
    EXPECT_THAT(matched(files / "class", {{"nim"}}), ElementsAre("ada: nim, solve.py, tools.py"));
}

TEST_F(ClassLayout, AZipsOnlyFolderKeepsItsName) {
    formats::write_zip(files / "class.zip",
                       {{"nim/ada.py", Content::from_string("")}, {"nim/bo.py", Content::from_string("")}});
    EXPECT_THAT(matched(files / "class.zip"), ElementsAre("ada: nim, ada.py", "bo: nim, bo.py"));
}

TEST_F(ClassLayout, MayBeAZipOfZipsOfWhichOneIsDamaged) {
    formats::write_zip(files / "inner.zip", {{"nim/main.c", Content::from_string("")}});
    formats::write_zip(files / "class.zip", {{"week/ada.zip", Content::from_file(files / "inner.zip")},
                                             {"week/bo.zip", Content::from_string("PK")},
                                             {"week/cy/nim.py", Content::from_string("")}});
    EXPECT_THAT(matched(files / "class.zip"), UnorderedElementsAre("ada: nim, main.c", "cy: nim, nim.py"));
    EXPECT_THAT(unmatched(), ElementsAre("week/bo.zip"));
}

}  // namespace
}  // namespace xorjudge::testing
