// What the statement shows of a sample, and what solvers may download.
#include "problem/samples.hpp"
#include "tests/support/packages.hpp"
#include "tests/support/statements.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class SampleFiles : public PackageReaderTest {
protected:
    void write(const std::string& settings, FileTexts texts) {
        fs::remove_all(files / "problem");
        texts.insert({{"statement/problem.en.md", "Solve it.\n"},
                      {"output_validator/check.py", ""},
                      {"data/secret/1.in", "SECRET\n"},
                      {"data/secret/1.ans", "SECRET\n"}});
        files.write_package(settings, texts);
    }

    FileTexts downloads() const {
        const Problem problem = open();
        FileTexts texts;
        for (const TestCase* test : statement_order_samples(problem)) {
            for (const File& file : named_downloads(problem, *test)) texts[file.name] = file.content.text();
        }
        return texts;
    }

    StatementReader reader;
};

TEST_F(SampleFiles, AnOutputFileStandsForTheCheckersAnswer) {
    write("", {{"data/sample/1.in", "in\n"}, {"data/sample/1.ans", "SECRET\n"}, {"data/sample/1.out", "example\n"}});
    EXPECT_THAT(reader.markdown(open()), AllOf(HasSubstr("example\n"), Not(HasSubstr("SECRET"))));
    EXPECT_EQ(downloads(), (FileTexts{{"sample/1.in", "in\n"}, {"sample/1.ans", "example\n"}}));
}

TEST_F(SampleFiles, DisplayAndDownloadAreOverriddenApart) {
    write("", {{"data/sample/1.in", "SECRET\n"},
               {"data/sample/1.ans", "SECRET\n"},
               {"data/sample/1.in.statement", "shown in\n"},
               {"data/sample/1.in.download", "given in\n"},
               {"data/sample/1.ans.download", "given out\n"},
               {"data/sample/1.files/map.txt", "a map\n"}});
    EXPECT_THAT(reader.markdown(open()), AllOf(HasSubstr("shown in"), HasSubstr("given out"), HasSubstr("a map"),
                                               Not(HasSubstr("given in")), Not(HasSubstr("SECRET"))));
    EXPECT_EQ(downloads(), (FileTexts{{"sample/1.in", "given in\n"},
                                      {"sample/1.ans", "given out\n"},
                                      {"sample/1.files/map.txt", "a map\n"}}));
}

TEST_F(SampleFiles, TheFilesOfAnInteractorStayHidden) {
    const FileTexts samples{{"data/sample/1.in", "SECRET\n"},      {"data/sample/1.ans", "SECRET\n"},
                            {"data/sample/2.in", "SECRET\n"},      {"data/sample/2.ans", "SECRET\n"},
                            {"data/sample/2.interaction", "<a\n"}, {"data/sample/2.in.download", "a\n"},
                            {"data/sample/3.interaction", "<b\n"}};
    write("type: interactive\n", samples);
    for (const bool is_legacy : {false, true}) {
        if (is_legacy) files.write("problem/problem.yaml", "validation: custom interactive\n");
        EXPECT_THAT(reader.markdown(open()), AllOf(HasSubstr("Dialogue 1"), HasSubstr("<b"), Not(HasSubstr("SECRET"))));
        EXPECT_EQ(
            downloads(),
            (FileTexts{{"sample/2.in", "a\n"}, {"sample/2.interaction", "<a\n"}, {"sample/3.interaction", "<b\n"}}));
    }
}

TEST_F(SampleFiles, RulesOfGeneratorsGiveOverridesAsTextsCopiesAndLinks) {
    write("", {{"generators/own/b.in", "SECRET\n"},
               {"generators/own/b.ans", "b out\n"},
               {"generators/own/b.in.statement", "b in\n"},
               {"generators/generators.yaml", R"(data:
  sample:
    data:
      a: {in: real, ans: SECRET, out: a out, in.statement: a in, in.download: {link: in}}
      b: {copy: own/b}
      c: {in.statement: c in, ans.statement: c out, in.download: c given}
)"}});
    EXPECT_THAT(case_names(open()), ::testing::ElementsAre("sample/a", "sample/b", "secret/1"));
    EXPECT_THAT(reader.markdown(open()), AllOf(HasSubstr("a in"), HasSubstr("a out"), HasSubstr("b in"),
                                               HasSubstr("c out"), Not(HasSubstr("real")), Not(HasSubstr("SECRET"))));
    EXPECT_EQ(downloads(), (FileTexts{{"sample/a.in", "real\n"},
                                      {"sample/a.ans", "a out\n"},
                                      {"sample/b.in", "b in\n"},
                                      {"sample/b.ans", "b out\n"},
                                      {"sample/c.in", "c given\n"},
                                      {"sample/c.ans", "c out\n"}}));
}

TEST_F(SampleFiles, PolygonShowsTheExamplesOfItsStatement) {
    const std::string xml = polygon_xml(R"(<tests><test sample="true"/></tests>)",
                                        R"(<interactor><source path="files/check.c"/></interactor>)");
    const std::string statements = R"(<statements><statement language="english" path="en/problem.tex"/></statements>)";
    write_folder(files, "problem",
                 {{"problem.xml", replace_all(xml, "<judging ", statements + "<judging ")},
                  {"en/problem.tex", "Guess."},
                  {"en/example.01", "higher\n"},
                  {"en/example.01.a", "? 5\n"},
                  {"tests/01", "SECRET\n"},
                  {"tests/01.a", "SECRET\n"}});
    EXPECT_EQ(downloads(), (FileTexts{{"sample/01.in", "higher\n"}, {"sample/01.ans", "? 5\n"}}));
}

}  // namespace
}  // namespace xorjudge::testing
