// Which statements a package has, which one is chosen, and which files it may show.
#include "statement/document_files.hpp"
#include "statement/statement.hpp"
#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

class StatementFiles : public PackageReaderTest {
protected:
    void write(FileTexts texts) {
        texts.insert(
            {{"data/sample/1.in", ""}, {"data/sample/1.ans", ""}, {"data/secret/1.in", ""}, {"data/secret/1.ans", ""}});
        files.write_package("", texts);
    }

    bool shows(const std::string& name) const {
        const Problem problem = formats::read_package(files / "problem", {.root = files.path()});
        const statement::DocumentFiles around(problem, problem.statements.at(0), statement::DocumentRole::statement);
        const statement::FoundFile found = around.find("file", name, {}, {".tex", ""});
        EXPECT_EQ(found.complaint.empty(), found.path.has_value()) << name;
        return found.path.has_value();
    }
};

TEST_F(StatementFiles, EnglishTextIsPreferredAndAnyLanguageCanBeChosen) {
    write({{"statement/problem.de.tex", ""},
           {"statement/problem.en.pdf", ""},
           {"statement/problem.pt-BR.md", ""},
           {"statement/problem.sv.pdf", ""}});
    const Documents statements = open().statements;
    EXPECT_THAT(statement::list_languages(statements), ::testing::ElementsAre("en", "de", "pt-BR", "sv"));
    const auto chosen = [&](const char* language) {
        return statement::choose_document(statements, language)->file.filename();
    };
    EXPECT_EQ(chosen(""), "problem.en.md");
    EXPECT_EQ(chosen("German"), "problem.de.tex");
    EXPECT_EQ(chosen("pt"), "problem.pt-BR.md");
    EXPECT_EQ(chosen("sv"), "problem.sv.pdf");
    EXPECT_EQ(chosen("fi"), "problem.en.md");
}

TEST_F(StatementFiles, NothingSecretCanBeBroughtIn) {
    write({{"statement/part/a.tex", ""},
           {"statement/solution.tex", ""},
           {"data/sample/1.png", ""},
           {"data/secret/1.png", ""},
           {"attachments/tool.py", ""},
           {"submissions/accepted/a.py", ""},
           {"solution/proof.png", ""},
           {"generators/g.py", ""}});
    files.write("macros.tex", "");
    files.write("passwords.txt", "");
    files.write_package("", {{"solution/solution.en.tex", ""}}, "other");
    fs::create_symlink("../data/secret/1.ans", files / "problem/statement/link.tex");
    for (const char* name :
         {"part/a", "../data/sample/1.in", "../data/sample/1.png", "../attachments/tool.py", "../../macros"})
        EXPECT_TRUE(shows(name)) << name;
    for (const char* name :
         {"solution", "link", "../data/secret/1.in", "../data/secret/1.png", "../submissions/accepted/a.py",
          "../solution/proof.png", "../generators/g.py", "../../passwords.txt", "../../other/solution/solution.en"})
        EXPECT_FALSE(shows(name)) << name;
    EXPECT_FALSE(shows(files / "macros.tex"));
}

}  // namespace
}  // namespace xorjudge::testing
