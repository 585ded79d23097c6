// Reading CMS tasks.
#include <fmt/core.h>

#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class CmsReader : public PackageReaderTest {
protected:
    void task(const FileTexts& changes = {}) const {
        fs::remove_all(files / "problem");
        write_folder(files, "problem",
                     {{"task.yaml", "name: sum\ntitle: Two numbers\ntime_limit: 1.5\nmemory_limit: 64\n"},
                      {"gen/GEN", "#ST: 30\n1 2\n#ST: 70\n3 4\n5 6\n"},
                      {"gen/generator.py", "print(1, 2)\n"},
                      {"sol/solution.c", "// It writes output.txt.\n"}},
                     changes);
    }

    // Such as "small 30: 0 1", with the numbers of its test cases.
    static Strings subtasks(const Problem& problem) {
        Strings lines;
        for (std::size_t g = secret_group + 1; g < problem.groups.size(); ++g) {
            std::string line = fmt::format("{} {}:", subtask_name(problem.groups[g]), *problem.groups[g].max_score);
            for (std::size_t i = 0; i < problem.cases.size(); ++i) {
                if (is_in_group(problem.cases[i], g)) line += " " + std::to_string(i);
            }
            lines.push_back(line);
        }
        return lines;
    }

    static Strings validator_commands(const TestCase& test) {
        Strings commands;
        for (const ValidatorCall& call : *test.settings->validator_calls)
            commands.push_back(call.validator + " " + join(call.arguments, " "));
        return commands;
    }

    static Strings names_of(const Files& list) {
        Strings names;
        for (const File& file : list) names.push_back(file.name);
        return names;
    }
};

TEST_F(CmsReader, UsesNamedFilesUnlessTheSettingsSayOtherwise) {
    task();
    const Problem problem = open();
    EXPECT_EQ(problem.format_name, "cms");
    EXPECT_EQ(problem.title, "Two numbers");
    EXPECT_EQ(problem.limits.time, std::chrono::milliseconds(1500));
    EXPECT_EQ(io_file_names(problem).input_file, "input.txt");
    EXPECT_EQ(io_file_names(problem).output_file, "output.txt");
    EXPECT_THAT(subtasks(problem), ElementsAre("1 30: 0", "2 70: 1 2"));
    EXPECT_EQ(warning_messages(problem), "");

    task({{"task.yaml", "infile: ''\noutfile:\n"}});
    EXPECT_FALSE(open().allow_file_writing);
    task({{"task.yaml.orig", "title: Original\n"}});
    EXPECT_EQ(open().title, "Original");
    EXPECT_FALSE(open().allow_file_writing);
}

TEST_F(CmsReader, ReadsItalianKeysFromBesideTheFolder) {
    task();
    fs::remove(files / "problem/task.yaml");
    write_file(files / "problem.yaml", "nome_breve: somma\nnome: Due numeri\ntimeout: 2\nmemlimit: 32\n");
    const Problem problem = open();
    EXPECT_EQ(problem.title, "Due numeri");
    EXPECT_EQ(problem.limits.time, std::chrono::seconds(2));
    EXPECT_EQ(problem.limits.memory, mib(32));
}

TEST_F(CmsReader, ReadsGenAsWindowsSavesIt) {
    task({{"gen/GEN", "\xEF\xBB\xBF# ST: 40\r\n# ST: the large ones\r\n\t1  2 # a comment\r\n\r\n#ST:60 # last\r\n3"}});
    const Problem problem = open();
    EXPECT_THAT(subtasks(problem), ElementsAre("1 40: 0", "2 60: 1"));
    EXPECT_THAT(problem.cases[0].generator_call->arguments, ElementsAre("1", "2"));
}

TEST_F(CmsReader, WarnsOfAMistypedCommand) {
    task({{"gen/GEN", "#ST: 40\r1\r#ST 60\r2\r"}});
    const Problem problem = open();
    EXPECT_THAT(subtasks(problem), ElementsAre("1 40: 0 1"));
    ASSERT_EQ(problem.warnings.size(), 1U);
    EXPECT_EQ(problem.warnings[0].position.line, 3);
}

TEST_F(CmsReader, ASubtaskHasTheTestCasesOfItsDependenciesAndValidatesThem) {
    task({{"gen/GEN",
           "#ST: 10\n#STNAME: a\n#STDEP: c\n1\n#ST: 20\n#STNAME: b\n#STDEP: a\n#ST: 30\n#STNAME: c\n2\n"
           "#ST: 40\n#STDEP: *\n3\n"},
          {"gen/valida.py", ""}});
    const Problem problem = open();
    EXPECT_THAT(subtasks(problem), ElementsAre("a 10: 0 1", "b 20: 0 1", "c 30: 1", "4 40: 0 1 2"));
    EXPECT_THAT(validator_commands(problem.cases[0]),
                ElementsAre("valida.py input.txt 1", "valida.py input.txt 2", "valida.py input.txt 4"));
}

TEST_F(CmsReader, WithNoSubtasksTheTestCasesShareThePoints) {
    task({{"task.yaml", "total_value: 200\n"}, {"gen/GEN", "1\n2\n"}, {"gen/valida.py", ""}});
    const Problem problem = open();
    EXPECT_THAT(subtasks(problem), ElementsAre("all 200: 0 1"));
    EXPECT_EQ(problem.groups.back().aggregation, Aggregation::sum);
    EXPECT_THAT(validator_commands(problem.cases[0]), ElementsAre("valida.py input.txt"));
}

TEST_F(CmsReader, ScoreParametersReplaceTheSubtasks) {
    const auto with = [&](const std::string& type, const std::string& parameters) {
        task({{"task.yaml", "n_input: 3\nscore_type: " + type + "\nscore_type_parameters: " + parameters}});
        return open();
    };
    EXPECT_THAT(subtasks(with("Sum", "5")), ElementsAre("all 15: 0 1 2"));
    EXPECT_THAT(subtasks(with("GroupMin", "[[10, 2], [5, 1]]")), ElementsAre("1 10: 0 1", "2 5: 2"));
    EXPECT_THAT(subtasks(with("GroupMin", "[[10, '001'], [5, '0']]")), ElementsAre("1 10: 1", "2 5: 0 1 2"));
    EXPECT_THAT(subtasks(with("GroupMul", "[{max_score: 9, testcases: ['002', '000']}]")),
                ElementsAre("1 9: 0 2", "unscored 0: 1"));
    EXPECT_EQ(with("GroupThreshold", "[[10, 3, 7.5]]").groups.back().threshold, 7.5);

    task({{"task.yaml", "score_type: GroupMin\nscore_type_parameters: [[100, 3]]\n"}});
    EXPECT_THAT(subtasks(open()), ElementsAre("1 30: 0", "2 70: 1 2"));
    EXPECT_THAT(warning_messages(open()), HasSubstr("'n_input'"));
}

TEST_F(CmsReader, ReadsCasesGen) {
    task({{"gen/cases.gen",
           ": GEN line gen/line.py\n: GEN default gen/generator.py N seed\n: VAL default gen/v.py\n"
           ": VAL named gen/w.py $ST_NAME $INPUT\n: CONSTRAINT 1<=$N <= 10\n"
           ": SUBTASK 40.5 very small\n: CONSTRAINT $N < 3\n3 'a b'\n: RUN line 5\n"
           ": SUBTASK 59.5 large\n: VAL named\n: STDEP verysmall\n3 1\n: GEN line\n99\n: COPY gen/v.py\n"},
          {"gen/line.py", ""},
          {"gen/v.py", ""},
          {"gen/w.py", ""}});
    const Problem problem = open();
    EXPECT_THAT(subtasks(problem), ElementsAre("verysmall 40.5: 0 1", "large 59.5: 0 1 2 3 4"));
    EXPECT_THAT(problem.cases[0].generator_call->arguments, ElementsAre("3", "a b"));
    EXPECT_EQ(problem.generators[problem.cases[2].generator_call->generator].path.filename(), "generator.py");
    EXPECT_EQ(problem.generators[problem.cases[3].generator_call->generator].path.filename(), "line.py");
    EXPECT_THAT(validator_commands(problem.cases[0]), ElementsAre("v.py input.txt 0", "w.py large input.txt"));
    EXPECT_EQ(warning_messages(problem), "these arguments do not meet the constraint $N < 3\n");
}

TEST_F(CmsReader, UsesShippedDataOnlyIfItIsComplete) {
    FileTexts data{
        {"gen/GEN", "1\n2\n"}, {"input/input0.txt", "a"}, {"output/output0.txt", "b"}, {"output/output1.txt", "d"}};
    task(data);
    EXPECT_TRUE(open().cases[0].generator_call && !open().cases[0].input && !open().cases[0].answer);
    write_file(files / "problem/input/input1.txt", "c");
    EXPECT_EQ(open().cases[1].answer->text(), "d");
    EXPECT_TRUE(open().generators.empty());
    write_file(files / "problem/input/input2.txt", "left over");
    EXPECT_FALSE(open().cases[0].input);

    fs::remove_all(files / "problem/gen");
    EXPECT_EQ(open().cases.size(), 3U);
    EXPECT_TRUE(open().cases[0].answer_solution && !open().cases[0].answer);
    fs::remove(files / "problem/input/input1.txt");
    EXPECT_THAT(open_error(), StartsWith("input/input1.txt: this input is missing"));
}

TEST_F(CmsReader, AToolGetsItsModulesAndItsVersionOfPython) {
    task({{"gen/generator.py", "#!/usr/bin/env pypy\nfrom limits import *\n"},
          {"gen/limits.py", "import os, graph\n"},
          {"gen/graph.py", ""},
          {"gen/unused.py", ""},
          {"gen/constraints.yaml", ""},
          {"check/checker", "an old build"},
          {"check/checker.py", "#!/usr/bin/python3\n"}});
    const Problem problem = open();
    EXPECT_EQ(problem.generators[0].language, "python2");
    EXPECT_THAT(names_of(problem.generators[0].headers), ElementsAre("limits.py", "graph.py", "constraints.yaml"));
    EXPECT_EQ(problem.checker->path.filename(), "checker.py");
    EXPECT_EQ(problem.checker->language, "cpython");
}

TEST_F(CmsReader, AGeneratorGetsTheFilesThatItNames) {
    task({{"gen/GEN", "--convert gen/small.txt\n"},
          {"gen/small.txt", ""},
          {"gen/generator.py", "import examples\n"},
          {"gen/examples.py", "open(os.path.join('testo', 'italian.tex'))\n"},
          {"testo/italian.tex", ""},
          {"testo/problem.tex", ""},
          {"testo/logo.png", ""}});
    const Problem problem = open();
    EXPECT_THAT(names_of(problem.generators[0].headers),
                ElementsAre("examples.py", "testo/italian.tex", "testo/problem.tex", "testo/box.tex"));
    EXPECT_THAT(names_of(problem.cases[0].generator_call->files), ElementsAre("gen/small.txt"));
}

TEST_F(CmsReader, TheFilesChooseTheTaskType) {
    task({{"cor/manager.c", ""}});
    EXPECT_FALSE(std::get<CommunicationTask>(open().task).names_fifos);
    task(
        {{"task.yaml", "name: sum\nnum_processes: 2\n"}, {"cor/manager.c", ""}, {"sol/stub.c", ""}, {"sol/sum.h", ""}});
    const Problem problem = open();
    EXPECT_TRUE(std::get<CommunicationTask>(problem.task).names_fifos);
    EXPECT_EQ(std::get<CommunicationTask>(problem.task).processes, 2);
    EXPECT_THAT(names_of(problem.graders.at("c").files), ElementsAre("stub.c", "sum.h"));
    EXPECT_EQ(problem.graders.at("c").submission_name, "sum");
    EXPECT_EQ(problem.jury_solutions.size(), 1U);

    task({{"task.yaml", "output_only: True\n"}});
    EXPECT_TRUE(is_output_only(open()));
    EXPECT_EQ(open().cases[2].output_name, "output_002.txt");
}

TEST_F(CmsReader, OnlyTheExamplesAreShownToContestants) {
    task({{"task.yaml", "public_testcases: all\n"},
          {"gen/GEN", "#COPY: gen/secret.txt\n#COPY: testo/sum.input1.txt\n"},
          {"gen/secret.txt", "9 9\n"},
          {"testo/sum.input0.txt", "1 2\n"},
          {"testo/sum.output0.txt", "3\n"},
          {"testo/sum.input1.txt", "3 4\n"},
          {"testo/sum.output1.txt", "7\n"},
          {"testo/testo.tex", ""},
          {"testo/english.pdf", ""},
          {"testo/figure.pdf", ""},
          {"testo/soluzione_sum_ita.tex", ""},
          {"att/sum.c", ""}});
    fs::create_symlink("../input/input0.txt", files / "problem/att/input.txt");
    const Problem problem = open();
    EXPECT_THAT(case_names(problem), ElementsAre("secret/000", "sample/2"));
    EXPECT_FALSE(gives_full_feedback(problem.cases[0]));
    ASSERT_EQ(problem.statement_samples.size(), 1U);
    EXPECT_EQ(problem.statement_samples[0].overrides.at(".ans.statement").text(), "3\n");
    ASSERT_EQ(problem.statements.size(), 2U);
    EXPECT_EQ(problem.statements[0].language, "it");
    EXPECT_EQ(problem.statements[1].language, "en");
    EXPECT_EQ(problem.editorials.size(), 1U);
    EXPECT_THAT(names_of(problem.attachments), ElementsAre("sum.c"));
    EXPECT_EQ(warning_messages(problem), "");
}

TEST_F(CmsReader, AMistakeGetsItsFileAndLine) {
    const std::string scores = "n_input: 3\nscore_type: GroupMin\nscore_type_parameters:\n";
    const std::vector<std::pair<FileTexts, std::string>> mistakes{
        {{{"task.yaml", "name: a\ntime_limt: 1\n"}}, "task.yaml:2: unknown key 'time_limt'; did you mean 'time_limit'"},
        {{{"task.yaml", "time_limit: 0\n"}}, "task.yaml:1: 'time_limit' must be"},
        {{{"task.yaml", "infile: ../a\n"}}, "task.yaml:1: 'infile' must be"},
        {{{"task.yaml", scores + "- [50, 2]\n- [50, 2]\n"}}, "task.yaml:5: the subtasks need more"},
        {{{"task.yaml", scores + "- [50, '(']\n"}}, "task.yaml:4: '(' is not a valid regular expression"},
        {{{"task.yaml", "output_only_testcases: 1, 2\n"}}, "task.yaml:1: the judge cannot mix"},
        {{{"task.yaml", "max_score: 6\n"}, {"managers/checker.py", ""}}, "task.yaml:1: this is a task for Terry"},
        {{{"check/controller.cpp", ""}}, "check/controller.cpp: the judge cannot run"},
        {{{"gen/GEN", "1\n#ST: 100\n2\n"}}, "gen/GEN:1: this test case is in no subtask"},
        {{{"gen/GEN", "\n#ST: many\n2\n"}}, "gen/GEN:2: the points must be a number"},
        {{{"gen/GEN", "#ST: 50\n#ST: 50\n2\n"}}, "gen/GEN:1: this subtask has points but no test cases"},
        {{{"gen/GEN", "#ST: 50\n#STDEP: b\n2\n"}}, "gen/GEN:1: this subtask depends on 'b'"},
        {{{"gen/GEN", "1\n#COPY: gen/none.txt\n"}}, "gen/GEN:2: there is no file gen/none.txt"},
        {{{"gen/GEN", "# nothing\n"}}, "gen/GEN: there are no test cases"},
        {{{"gen/cases.gen", ": SUBTASK 1\n1 2\n"}}, "gen/cases.gen:2: define 'default' first"},
        {{{"gen/cases.gen", ": SUBTSK 1\n"}}, "gen/cases.gen:1: unknown command 'SUBTSK'; did you mean 'SUBTASK'"}};
    for (const auto& [changes, message] : mistakes) {
        task(changes);
        EXPECT_THAT(open_error(), StartsWith(message));
    }
}

TEST_F(CmsReader, CopiesNoFileFromOutsideTheRoot) {
    task({{"gen/GEN", "#COPY: ../private.txt\n"}});
    write_file(files / "private.txt", "1 2\n");
    EXPECT_THAT(open_error(), HasSubstr("this leads out of"));
}

}  // namespace
}  // namespace xorjudge::testing
