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
    EXPECT_THAT(placed(folder_of({"ada/hw.c", "bo.c", "cy/nim.c", "cy/scratch.c"}), {{"nim"}}),
                ElementsAre("ada: nim, hw.c", "bo: nim, bo.c", "cy: nim, nim.c"));
    EXPECT_THAT(unplaced(), ElementsAre("cy/scratch.c"));
}

TEST_F(Class, TwoStudentsOfOneNameStayApart) {
    placed(folder_of({"Li Wei_1_assignsubmission_file/nim.c", "Li Wei_2_assignsubmission_file/nim.c"}));
    ASSERT_EQ(found.students.size(), 2U);
    EXPECT_EQ(found.students[1].id, "2");
}

TEST_F(Class, AProgramKeepsTheFilesThatItNeeds) {
    write_folder(files, "class",
                 {{"ada/nim.c", "int main() {}"},
                  {"ada/util.c", "int f() {}"},
                  {"ada/util.h", ""},
                  {"bo/nim.py", "import sys\r\nfrom tools import f\r\n"},
                  {"bo/tools.py", ""}});
    EXPECT_THAT(placed(files / "class"), ElementsAre("ada: nim, nim.c, util.c", "bo: nim, nim.py"));
    EXPECT_THAT(unplaced(), ElementsAre());
}

TEST_F(Class, MayBeAZipOfZipsOfWhichOneIsDamaged) {
    write_zip(files / "inner.zip", {{"nim/main.c", Content::of("")}});
    write_zip(files / "class.zip", {{"week/ada.zip", Content::file(files / "inner.zip")},
                                    {"week/bo.zip", Content::of("PK")},
                                    {"week/cy/nim.py", Content::of("")}});
    EXPECT_THAT(placed(files / "class.zip"), UnorderedElementsAre("ada: nim, main.c", "cy: nim, nim.py"));
    EXPECT_THAT(unplaced(), ElementsAre("bo.zip"));
}

}  // namespace
}  // namespace xorjudge::testing
