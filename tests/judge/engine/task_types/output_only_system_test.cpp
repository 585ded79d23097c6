#include "formats/zip.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class OutputOnly : public JudgeTest {
protected:
    void SetUp() override {
        write_problem({{"data/sample/1.in", "1 1\n"},
                       {"data/sample/1.ans", "0\n"},
                       {"data/secret/1.in", "12 10\n"},
                       {"data/secret/1.ans", "6\n"},
                       {"data/secret/2.in", "1 2\n"},
                       {"data/secret/2.ans", "3\n"},
                       {"submissions/accepted/a.c", xor_solution()},
                       {"submissions/accepted/files/1.ans", "6\n"},
                       {"submissions/accepted/files/2.ans", "3\n"}},
                      "type: [scoring, submit-answer]\nlimits: {output: 1}\n");
    }

    Json run(Strings arguments) const {
        arguments.insert(arguments.begin(), {"run", "problem", "--json"});
        const Json results = judge(arguments).json()["results"];
        EXPECT_EQ(results.size(), 1U);
        return results[0];
    }
};

TEST_F(OutputOnly, FilesAFolderAndAZipAreEachOneSubmission) {
    const FileTexts outputs{{"1.out", "6"},
                            {"2.out",
                             "\xEF\xBB\xBF"
                             "3\r\n"}};
    Files zipped;
    for (const auto& [name, text] : outputs) {
        files.write("mine/" + name, text);
        zipped.push_back({name, Content::from_string(text)});
    }
    formats::write_zip(files / "mine.zip", zipped);
    for (const Strings& given : {Strings{"mine/1.out", "mine/2.out"}, Strings{"mine"}, Strings{"mine.zip"}})
        EXPECT_EQ(run(given)["score"], 100) << given.front();
}

TEST_F(OutputOnly, AMissingOrBadOutputLosesOnlyItsOwnPoints) {
    const Json missing = submit("2.ans", "3\n");
    EXPECT_THAT(missing, GetsSaying("WA", "the output 1.ans was not submitted"));
    EXPECT_EQ(missing["score"], 50);
    EXPECT_THAT(submit("1.ans", std::string("\xFF\xFE"
                                            "6\0",
                                            4)),
                GetsSaying("WA", "UTF-16"));
    EXPECT_THAT(submit("1.ans", "6" + std::string(1 << 20, ' ')), GetsSaying("OLE", "output limit"));
    files.write("7.ans", "6");
    EXPECT_THAT(judge({"run", "problem", "7.ans"}).err, HasSubstr("no test case has an output named 7.ans"));
}

TEST_F(OutputOnly, AnOutputIsCheckedEvenAfterAMissingOne) {
    files.write("problem/problem.yaml", replace_all(read_file(files / "problem/problem.yaml"), "scoring, ", ""));
    files.write("2.ans", "4\n");
    EXPECT_THAT(judge({"run", "problem", "2.ans"}).out, HasSubstr("WA on secret/2"));
}

TEST_F(OutputOnly, JurySolutionsMayBeProgramsOrOutputsAndSurviveAnExport) {
    EXPECT_EQ(find_jury_solution(verify(0), "accepted/files")["verdict"], "AC");
    EXPECT_THAT(judge({"export", "problem"}).err, HasSubstr("--format 2025-09"));
    ASSERT_EQ(judge({"export", "problem", "--format", "2025-09"}).code, 0);
    EXPECT_EQ(judge({"run", "problem.zip", "problem/submissions/accepted/files"}).code, 0);
}

TEST_F(OutputOnly, StartGivesTheInputsAndStressSaysWhyItCannotHelp) {
    ASSERT_EQ(judge({"start", "problem"}).code, 0);
    EXPECT_EQ(read_tree(files / "problem-files"), (FileTexts{{"1.in", "12 10\n"}, {"2.in", "1 2\n"}}));
    EXPECT_THAT(judge({"stress"}).err, HasSubstr("output-only"));
    EXPECT_THAT(judge({"audit", "problem"}).err, HasSubstr("output-only"));
}

TEST_F(OutputOnly, AClassIsGradedByItsOutputsAlone) {
    files.write("class/week1/ann/1.out", "6\n");
    files.write("class/week1/ann/2.out", "3\n");
    files.write("class/week1/bob/output_2.txt", "3\n");
    files.write("class/week1/bob/solver.c", xor_solution());
    EXPECT_EQ(judge({"grade", "class", "problem"}).code, 0);
    const Strings rows = split(read_file(files / "grades/gradebook.csv"), '\n');
    EXPECT_THAT(rows.at(1), ::testing::AllOf(HasSubstr("ann,"), HasSubstr(",100,")));
    EXPECT_THAT(rows.at(2), ::testing::AllOf(HasSubstr("bob,"), HasSubstr(",50,")));
    EXPECT_THAT(read_file(files / "grades/unplaced.csv"), HasSubstr("solver.c"));
}

}  // namespace
}  // namespace xorjudge::testing
