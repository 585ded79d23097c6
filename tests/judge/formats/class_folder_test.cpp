// Whose each file of a class is, and which problem it is for.
#include "formats/class_folder.hpp"
#include "formats/archive.hpp"
#include "tests/support/foreign.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

class Class : public ::testing::Test {
protected:
    // Each program as "student: problem, its files".
    Words placed(const fs::path& path, const ProblemNames& problems = {{"nim"}, {"nim-move", "A Winning Move"}}) {
        found = read_class(path, problems, {".c", ".cpp", ".py"}, files / "shelf");
        Words lines;
        for (const auto& [student, problem, source] : found.programs) {
            lines.push_back(found.students[student].name + ": " + problems[problem].front());
            for (const File& file : source.files) lines.back() += ", " + file.name;
        }
        return lines;
    }

    Words unplaced() const {
        Words names;
        for (const Unplaced& one : found.unplaced) names.push_back(one.file);
        return names;
    }

    fs::path folder_of(const Words& names) const {
        fs::remove_all(files / "class");
        for (const std::string& name : names) files.write("class/" + name, "int main() {}");
        return files / "class";
    }

    Workspace files;
    ClassFolder found;
};

TEST_F(Class, IsReadInTheLayoutOfEachCourseSite) {
    for (const auto& [name, meant] : {std::pair{"Ada King/nim.cpp", "Ada King: nim, nim.cpp"},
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
        EXPECT_THAT(placed(folder_of({name})), ElementsAre(meant)) << name;
}

TEST_F(Class, ListsWhatItCannotPlaceAndKeepsTheStudent) {
    folder_of({"ada/nim.c", "ada/minimum.c", "bo/nim.docx", "nim.c", "bo/.DS_Store"});
    fs::create_symlink(files / "class/ada/nim.c", files / "class/bo/nim.c");
    EXPECT_THAT(placed(files / "class"), ElementsAre("ada: nim, nim.c"));
    EXPECT_THAT(unplaced(), ElementsAre("ada/minimum.c", "bo/nim.c", "bo/nim.docx", "nim.c"));
    EXPECT_EQ(found.students.size(), 2U);
}

TEST_F(Class, WithOneProblemNeedsNoFileToNameIt) {
    EXPECT_THAT(placed(folder_of({"ada/hw.c", "bo.c", "cy/nim.c", "cy/scratch.c", "README.txt"}), {{"nim"}}),
                ElementsAre("ada: nim, hw.c", "bo: nim, bo.c", "cy: nim, scratch.c", "cy: nim, nim.c"));
    EXPECT_EQ(found.students.size(), 3U);
}

TEST_F(Class, TwoStudentsNeverBecomeOne) {
    for (const Words& pair : std::vector<Words>{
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
        EXPECT_EQ(placed(folder_of(pair), {{"a"}, {"add"}, {"max"}}).size(), 2U) << pair[0];
        EXPECT_EQ(found.students.size(), 2U) << pair[0];
    }
}

TEST_F(Class, OneStudentStaysOne) {
    for (const Words& names : std::vector<Words>{{"nim_bo.c", "nim_bo (1).c", "nim_bo_v2.c", "Bo_nim_final.c"},
                                                 {"bo/nim.c", "bo/x/nim-move.c"},
                                                 {"bo_nim/main.c", "bo - nim-move/main.c"}}) {
        EXPECT_EQ(placed(folder_of(names)).size(), names.size()) << names[0];
        ASSERT_EQ(found.students.size(), 1U) << names[0];
        EXPECT_EQ(lowercase(found.students[0].name), "bo");
    }
}

TEST_F(Class, AProgramKeepsTheFilesThatItNeedsAndNoOthers) {
    write_folder(files, "class",
                 {{"ada/nim.c", "#include \"inc/util.h\"\n#include \"pasted.c\"\nint main() {}"},
                  {"ada/util.c", "#include \"inc/util.h\""},
                  {"ada/pasted.c", "#include \"inc/util.h\""},
                  {"ada/inc/util.h", ""},
                  {"ada/unfinished.c", "int f("},
                  {"bo/nim.py", "import sys, tools\r\n"},
                  {"bo/tools.py", "from more import f"},
                  {"bo/more.py", ""},
                  {"bo/nim_move.py", "import nim"}});
    EXPECT_THAT(placed(files / "class"),
                ElementsAre("ada: nim, nim.c, util.c", "bo: nim, nim.py", "bo: nim-move, nim_move.py"));
    EXPECT_NE(find_file(found.programs[0].source.companions, "inc/util.h"), nullptr);
    EXPECT_NE(find_file(found.programs[1].source.companions, "more.py"), nullptr);
    EXPECT_THAT(unplaced(), ElementsAre("ada/unfinished.c"));
}

TEST_F(Class, AZipsOnlyFolderKeepsItsName) {
    write_zip(files / "class.zip", {{"nim/ada.py", Content::of("")}, {"nim/bo.py", Content::of("")}});
    EXPECT_THAT(placed(files / "class.zip"), ElementsAre("ada: nim, ada.py", "bo: nim, bo.py"));
}

TEST_F(Class, MayBeAZipOfZipsOfWhichOneIsDamaged) {
    write_zip(files / "inner.zip", {{"nim/main.c", Content::of("")}});
    write_zip(files / "class.zip", {{"week/ada.zip", Content::file(files / "inner.zip")},
                                    {"week/bo.zip", Content::of("PK")},
                                    {"week/cy/nim.py", Content::of("")}});
    EXPECT_THAT(placed(files / "class.zip"), UnorderedElementsAre("ada: nim, main.c", "cy: nim, nim.py"));
    EXPECT_THAT(unplaced(), ElementsAre("week/bo.zip"));
}

}  // namespace
}  // namespace xorjudge::testing
