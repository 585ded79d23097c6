// Reading TPS tasks, and their exports for CMS.
#include "formats/tps/reader.hpp"

#include "contest/judging/test_case_details.hpp"
#include "problem/samples.hpp"
#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class TpsReader : public PackageReaderTest {
protected:
    static std::string problem_json(const std::string& keys) {
        return R"({"name": "xor", "title": "Xor \ud83d\ude00", "time_limit": 1.5, "memory_limit": 64, )" + keys + "}";
    }

    void write(const FileTexts& changes = {}) const {
        write_folder(files, "problem",
                     {{"problem.json", problem_json(R"("type": "Batch")")},
                      {"subtasks.json", R"({"global_validators": ["all.py"],
	"subtask_sensitive_validators": ["each.py --group {subtask}"],
	"subtasks": {
		"full": {"index": 2, "score": 70},
		"samples": {"index": 0, "score": 0, "validators": []},
		"small": {"index": 1, "score": 30, "validators": ["all.py 'a b'"]}}})"},
                      {"solutions.json", R"({"main.cpp": {"verdict": "model_solution"},
                          "slow.cpp": {"verdict": "time_limit", "except": {"samples": "correct", "small": "failed"}}})"},
                      {"gen/data",
                       "@subtask samples\nmanual 1.in\n\n# tiny\n@testset tiny\ngen 1 'a b'\n"
                       "@subtask small\n@include tiny\ngen 2\n@subtask full\n@include small samples\ngen 3\n"},
                      {"gen/gen.cpp", ""},
                      {"gen/manual/1.in", "12 10\n"},
                      {"validator/all.py", ""},
                      {"validator/each.py", ""},
                      {"checker/checker.cpp", ""},
                      {"grader/cpp/grader.cpp", "a\n// BEGIN SECRET\nhidden\n  // END SECRET\nb\n"},
                      {"grader/cpp/xor.h", ""},
                      {"public/files",
                       "grader cpp/GRADER_NAME_PLACE_HOLDER.cpp\npublic examples/01.in\npublic examples/01.out\n"},
                      {"public/examples/01.in", "12 10\n"},
                      {"public/examples/01.out", "6\n"},
                      {"solution/main.cpp", ""},
                      {"solution/slow.cpp", ""}},
                     changes);
    }

    void write_export(const FileTexts& changes = {}) const {
        write_folder(files, "problem",
                     {{"problem.json", R"({"code": "xor", "name": "Xor", "time_limit": 1, "memory_limit": 67108864,
                          "task_type": "Communication",
                          "task_type_params": "{\"task_type_parameters_Communication_num_processes\": 2}"})"},
                      {"subtasks/01-small.json", R"({"score": 30, "testcases": ["a"]})"},
                      {"subtasks/02-full.json", R"({"score": 70, "testcases": ["a", "b"]})"},
                      {"tests/a.in", "1"},
                      {"tests/b.in", "2"},
                      {"graders/manager.cpp", ""},
                      {"graders/stub.cpp", ""},
                      {"solutions/model_solution/a.cpp", ""},
                      {"solutions/correct/b.cpp", ""}},
                     changes);
    }
};

TEST_F(TpsReader, TestCasesGetTheNamesAndTheSubtasksThatTpsGivesThem) {
    write();
    const Problem problem = open();
    EXPECT_EQ(problem.title, "Xor 😀");
    EXPECT_EQ(problem.limits.time, std::chrono::milliseconds(1500));
    EXPECT_EQ(problem.limits.memory, mib(64));
    ASSERT_THAT(case_names(problem), ElementsAre("sample/0-01", "secret/1-01", "secret/2-01", "secret/tiny-01"));
    EXPECT_THAT(groups_of(problem.cases[0]), ElementsAre(2, 4));
    EXPECT_THAT(groups_of(problem.cases[3]), ElementsAre(3, 4));
    EXPECT_EQ(problem.groups[4].name, "secret/full");
    EXPECT_EQ(problem.groups[secret_group].max_score, 100);
    EXPECT_THAT(problem.cases[3].generator_call.value().arguments, ElementsAre("1", "a b"));
    EXPECT_EQ(warning_messages(problem), "");
}

TEST_F(TpsReader, ATestCaseGetsTheValidatorsOfEachOfItsSubtasks) {
    write();
    Strings commands;
    const Problem problem = open();
    for (const ValidatorCall& call : problem.cases[1].settings->validator_calls.value())
        commands.push_back(call.validator + ":" + join(call.arguments, ","));
    EXPECT_THAT(commands, ElementsAre("all.py:", "each.py:--group,small", "all.py:a b", "each.py:--group,full"));
}

TEST_F(TpsReader, AVerdictHoldsInEverySubtaskThatExceptDoesNotName) {
    write();
    const Problem problem = open();
    EXPECT_TRUE(is_accepted(problem.jury_solutions.at(0)));
    const std::vector<Expectation>& slow = problem.jury_solutions.at(1).expectations;
    ASSERT_EQ(slow.size(), 3);
    EXPECT_EQ(slow[0].subtask_verdicts, Verdicts{Verdict::AC});
    EXPECT_TRUE(slow[1].is_partial);
    EXPECT_EQ(slow[2].subtask_verdicts, Verdicts{Verdict::TLE});
}

TEST_F(TpsReader, ContestantsSeeNeitherTheSecretLinesNorTheHeader) {
    write({{"gen/input.header", "password\n"}, {"gen/input.footer", "end\n"}});
    const Problem problem = open();
    EXPECT_EQ(find_file(problem.attachments, "cpp/grader.cpp")->content.text(), "a\nb\n");
    const TestCase& sample = problem.cases.front();
    EXPECT_EQ(sample.input.value().text(), "password\n12 10\nend\n");
    EXPECT_FALSE(gives_full_feedback(sample));
    for (const TestCase* shown : statement_order_samples(problem))
        EXPECT_EQ(download_files(problem, *shown).at(".in").text(), "12 10\n");
    EXPECT_EQ(statement_order_samples(problem).size(), 1);
}

TEST_F(TpsReader, ATeamThatFailsASampleGetsNoSecretWord) {
    // With the second example, no public file matches the sample.
    for (const char* example : {"12 10\n", "1 1\n"}) {
        write({{"gen/input.header", "HIDDEN\n"}, {"public/examples/01.in", example}});
        Problem problem = open();
        problem.cases.front().answer = Content::from_string("HIDDEN\nOK\n6\n");
        const TestResult failure{.verdict = Verdict::WA,
                                 .message = "HIDDEN",
                                 .stderr_tail = "HIDDEN",
                                 .team_message = "HIDDEN",
                                 .output = "HIDDEN"};
        const auto cases = contest::test_cases_to_json(problem, {failure}, {"HIDDEN"});
        std::string seen =
            dump_json(contest::details_for_team({{"cases", cases}}, Verdict::WA, contest::FeedbackLevel::samples));
        for (const TestCase* sample : statement_order_samples(problem)) {
            for (const File& file : named_downloads(problem, *sample)) seen += file.content.text();
            for (const auto& [extension, content] : displayed_files(problem, *sample)) seen += content.text();
        }
        EXPECT_THAT(seen, HasSubstr(example));
        EXPECT_THAT(seen, ::testing::Not(HasSubstr("HIDDEN")));
    }
}

TEST_F(TpsReader, AWrongSolutionMayPassTheSamplesUnlessExceptSaysOtherwise) {
    write({{"solutions.json", R"({"main.cpp": {"verdict": "model_solution"}, "a.cpp": {"verdict": "incorrect"},
                                  "b.cpp": {"verdict": "incorrect", "except": {"samples": "incorrect"}}})"}});
    const std::vector<JurySolution> solutions = open().jury_solutions;
    EXPECT_EQ(solutions.at(1).expectations.at(0).subtask_verdicts, (Verdicts{Verdict::AC, Verdict::WA}));
    EXPECT_EQ(solutions.at(1).expectations.at(1).subtask_verdicts, Verdicts{Verdict::WA});
    EXPECT_EQ(solutions.at(2).expectations.at(0).subtask_verdicts, Verdicts{Verdict::WA});
}

TEST_F(TpsReader, AGraderWithUnclearSecretPartsIsNotPublished) {
    for (const char* text : {"// BEGIN SECRET\nx\n", "// BEGIN SECERT\nx\n// END SECERT\n", "int secret;\n"}) {
        write({{"grader/cpp/grader.cpp", text}});
        EXPECT_EQ(find_file(open().attachments, "cpp/grader.cpp"), nullptr) << text;
        EXPECT_THAT(warning_messages(open()), HasSubstr("contestants do not get this file"));
    }
    write({{"public/files", "public ../grader/cpp/xor.h\n"}});
    EXPECT_TRUE(open().attachments.empty());
}

TEST_F(TpsReader, ShippedTestsAreUsedAndAMissingInputIsGeneratedWithANewAnswer) {
    write(
        {{"tests/mapping", "samples 0-01\nsmall 1-01\nsmall tiny-01\nfull 0-01\nfull 1-01\nfull 2-01\nfull tiny-01\n"},
         {"tests/1-01.in", "1 1\n"},
         {"tests/1-01.out", "0\n"},
         {"tests/2-01.in", "version https://git-lfs.github.com/spec/v1\n"},
         {"tests/2-01.out", "old\n"}});
    const Problem problem = open();
    EXPECT_EQ(problem.cases[1].answer.value().text(), "0\n");
    EXPECT_FALSE(problem.cases[1].generator_call);
    EXPECT_TRUE(problem.cases[2].generator_call);
    EXPECT_FALSE(problem.cases[2].answer);
    write({{"tests/mapping", "small 1-01\nfull 1-01\n"}});
    EXPECT_THAT(warning_messages(open()), HasSubstr("gen/data lists others"));
}

TEST_F(TpsReader, TheStubsOwnCodeSaysWhetherItOpensFifos) {
    const auto task_with = [&](const char* stub) {
        write({{"problem.json", problem_json(R"("type": "Communication", "grader_name": "stub", "num_processes": 2)")},
               {"grader/manager.cpp", ""},
               {"grader/cpp/stub.cpp", stub}});
        return std::get<CommunicationTask>(open().task);
    };
    EXPECT_TRUE(task_with("out = fopen(argv[ 2 ], \"a\");").names_fifos);
    EXPECT_FALSE(task_with("/* fopen(argv[2]) */ atoi(argv[1]); // argv[2]").names_fifos);
    EXPECT_EQ(task_with("").processes, 2);
    EXPECT_TRUE(open().extra_checkers.empty());
}

TEST_F(TpsReader, AnOutputOnlyTaskNumbersItsTestCasesAndHasNoGrader) {
    write({{"problem.json", problem_json(R"("type": "OutputOnly")")}});
    const Problem problem = open();
    EXPECT_TRUE(problem.graders.empty());
    EXPECT_EQ(problem.cases.back().output_name, "04.out");
}

TEST_F(TpsReader, OnlyTheLanguagesThatHaveAGraderAndAreNotTurnedOffAreAllowed) {
    write({{"problem.json", problem_json(R"("type": "Batch", "java_enabled": false)")},
           {"grader/java/grader.java", ""},
           {"grader/py/grader.py", ""}});
    EXPECT_THAT(open().languages, ElementsAre("cpp", "python3"));
}

TEST_F(TpsReader, ALinkToAMissingTestlibIsReplacedOnlyByThatOfTps) {
    write({{"checker/checker.cpp", "#include \"testlib.h\"\n"}, {"gen/testlib.h", "the usual testlib"}});
    fs::create_symlink("../tps/assets/testlib.h", files / "problem/checker/testlib.h");
    EXPECT_THAT(open().checker.value().read_error, HasSubstr("git submodule update --init"));
    files.write("problem/tps/extra-assets/testlib/testlib-cms.h", "void registerChecker();");
    EXPECT_EQ(open().checker.value().headers.at(0).content.text(), "void registerChecker();");
}

TEST_F(TpsReader, FilesFromWindowsGiveTheSameTask) {
    write({{"gen/input.header", "password\n"}});
    const Problem clean = open();
    for (const auto& [name, text] : read_tree(files / "problem"))
        files.write("problem/" + name, std::string(byte_order_mark) + replace_all(text, "\n", "\r\n"));
    const Problem problem = open();
    EXPECT_EQ(case_names(problem), case_names(clean));
    EXPECT_EQ(problem.cases[0].input.value().text(), clean.cases[0].input.value().text());
    EXPECT_EQ(problem.attachments.at(0).content.text(), "a\nb\n");
}

TEST_F(TpsReader, AMistakeGetsItsFileAndItsLine) {
    const std::vector<std::array<std::string, 3>> mistakes{
        {"gen/data", "gen 1\n", "gen/data:1: add a line such as '@subtask samples'"},
        {"gen/data", "@subtask full\n@inclde a\n",
         "gen/data:2: the command '@inclde' is unknown; did you mean '@include'?"},
        {"gen/data", "@subtask full\n@include small\n", "gen/data:2: no earlier subtask or testset is named 'small'"},
        {"gen/data", "@subtask full\ngen 'a\n", "gen/data:2: a quote in this line is never closed"},
        {"gen/data", "\n@subtask ful\ngen\n", "gen/data:2: subtasks.json has no subtask 'ful'; did you mean 'full'?"},
        {"gen/data", "@subtask full\ngen\n", "subtasks.json:6: the subtask 'small' has points but no test cases"},
        {"gen/data", "@subtask small\ngne\n@subtask full\ngen", "gen/data:2: there is no generator 'gne'"},
        {"gen/data", "@subtask small\ngen\n@subtask full\nmanual 2.in", "gen/data:4: gen/manual/2.in is missing"},
        {"solutions.json", "{\n\"a.cpp\": {},\n}", "solutions.json:3: this is not valid JSON"},
        {"solutions.json", "{}", "no solution has the verdict model_solution"},
        {"problem.json", problem_json("\n\"type\": \"BatchAndOutput\""),
         "problem.json:2: a task of the type BatchAndOutput is not judged"},
        {"problem.json", problem_json(R"("type": "Communication")"), "grader/manager.cpp: this file is missing"}};
    for (const auto& [name, text, message] : mistakes) {
        write({{name, text}});
        EXPECT_THAT(open_error(), HasSubstr(message));
    }
}

TEST_F(TpsReader, AnExportForCmsIsReadToo) {
    write_export();
    const Problem problem = open();
    EXPECT_EQ(problem.limits.memory, mib(64));
    EXPECT_EQ(std::get<CommunicationTask>(problem.task).processes, 2);
    EXPECT_THAT(groups_of(problem.cases.at(0)), ElementsAre(2, 3));
    ASSERT_EQ(problem.graders.at("cpp").files.size(), 1);
    EXPECT_EQ(problem.graders.at("cpp").entry, "stub.cpp");
    EXPECT_FALSE(is_accepted(problem.jury_solutions.at(0)));  // the export has lost its exceptions
    EXPECT_TRUE(is_accepted(problem.jury_solutions.at(1)));
    write_export({{"problem.json", R"({"code": "xor", "time_limit": 1, "memory_limit": 67108864, "task_type": "Batch",
                       "task_type_params": ["alone", ["in.txt", ""], "diff"]})"},
                  {"tests/a.out", ""},
                  {"tests/b.out", ""}});
    EXPECT_EQ(io_file_names(open()).input_file, "in.txt");
    EXPECT_TRUE(open().graders.empty());
}

TEST_F(TpsReader, AStatementGetsItsTableOfSubtasksAndItsSamples) {
    write({{"subtasks.json", R"({"subtasks": {"samples": {"score": 0}, "small": {"score": 30, "text": "$n < 9$"},
                                              "full": {"score": 70}}})"}});
    const std::string markdown = formats::tps_statement(
        "\\subtasks\n\\clearpage\n## In\n\\testfile{0-01.in}\n\n## Out\n\\testfile{0-01.out}\nEnd", open().constants);
    EXPECT_THAT(markdown, HasSubstr("| 2 (small) | 30 | $n < 9$ |\n"));
    EXPECT_THAT(markdown, ::testing::EndsWith("|\n\n## In\n\n{{nextsample}}\n\n\nEnd"));
}

}  // namespace
}  // namespace xorjudge::testing
