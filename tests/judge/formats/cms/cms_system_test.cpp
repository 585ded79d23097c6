// Judging CMS tasks.
#include "tests/support/packages.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class CmsTask : public JudgeTest {
protected:
    // The lines of GEN are the inputs. The validator allows only small numbers in the first subtask.
    void task(const FileTexts& changes) const {
        write_folder(files, "problem",
                     {{"task.yaml", "name: sum\ntime_limit: 2\nmemory_limit: 256\ninfile: ''\noutfile: ''\n"},
                      {"gen/GEN", "#ST: 30\n#STNAME: small\n1 2\n#ST: 70\n#STNAME: large\n#STDEP: small\n12 10\n"},
                      {"gen/limits.py", "LARGEST = {'1': 9, '2': 99}\n"},
                      {"gen/validator.py",
                       "import sys, limits\n"
                       "assert max(map(int, open(sys.argv[1]).read().split())) <= limits.LARGEST[sys.argv[2]]\n"}},
                     changes);
        fs::create_symlink("/bin/echo", files / "problem/gen/generator.sh");
    }

    static std::map<std::string, double> scores(const JudgeOutput& verified) {
        std::map<std::string, double> found;
        const Json report = verified.json();
        for (const Json& solution : report.at("problems").at(0).at("submissions")) {
            const std::string name = fs::path(solution.at("path").get<std::string>()).filename();
            found[name] = solution.at("score").is_null() ? 0 : solution.at("score").get<double>();
        }
        return found;
    }
};

TEST_F(CmsTask, ComparesLineByLineAndChecksOnlyDeclaredVerdicts) {
    const std::string start = "a, b = map(int, open('input.txt').read().split())\nout = open('output.txt', 'w')\n";
    const auto printing = [&](const std::string& what) {
        return start + "print(" + what + ", file=out)\nout.close()\n";
    };
    task({{"task.yaml", "time_limit: 2\n"},
          {"sol/solution.py", printing("a + b, 'ok'")},
          {"sol/lines.py", printing("a + b, '\\nok'")},
          {"sol/broken.py", "(\n"},
          {"sol/xor.py", "# @check-accepted: small\n# @check-wrong-answer: l*\n" + printing("a ^ b, '  ok '")}});
    const JudgeOutput verified = judge({"verify", "problem", "--json"});
    EXPECT_EQ(verified.code, 0) << verified.out;
    const std::map<std::string, double> expected{
        {"solution.py", 100}, {"xor.py", 30}, {"lines.py", 0}, {"broken.py", 0}};
    EXPECT_EQ(scores(verified), expected);

    files.write("wrong.c",
                "#include <stdio.h>\nint main() {\n#ifdef EVAL\nfreopen(\"input.txt\", \"r\", stdin);\n"
                "freopen(\"output.txt\", \"w\", stdout);\n#endif\nputs(\"4\"); }\n");
    const JudgeOutput wrong = judge({"run", "problem", "wrong.c"});
    EXPECT_THAT(wrong.out, ::testing::HasSubstr("expected '3', got '4'"));
    EXPECT_THAT(wrong.out, ::testing::Not(::testing::HasSubstr("must read from")));

    write_file(files / "problem/sol/lines.py", "# @check-accepted: small\n" + printing("a + b, 'OK'"));
    write_file(files / "problem/gen/GEN", "#ST: 30\n#STNAME: small\n10 2\n");
    const JudgeOutput failed = judge({"verify", "problem"});
    EXPECT_NE(failed.code, 0);
    EXPECT_THAT(failed.out + failed.err, ::testing::HasSubstr("secret/000 is not valid input"));
    EXPECT_THAT(failed.out + failed.err, ::testing::HasSubstr("it may only get AC, but gets WA"));
}

TEST_F(CmsTask, AllowsTheStandardStreamsOnlyIfTheModelSolutionNeedsThem) {
    const std::string with_streams = "print(sum(map(int, input().split())))\n";
    const std::string with_files =
        "with open('output.txt', 'w') as out: print(sum(map(int, open('input.txt').read().split())), file=out)\n";
    task({{"task.yaml", "time_limit: 2\n"},
          {"sol/solution.py", with_streams},
          {"sol/other.py", with_files},
          {"sol/silent.py", "pass\n"}});
    using Scores = std::map<std::string, double>;
    EXPECT_EQ(scores(judge({"verify", "problem", "--json"})),
              (Scores{{"solution.py", 100}, {"other.py", 100}, {"silent.py", 0}}));
    write_file(files / "problem/sol/solution.py", with_files);
    write_file(files / "problem/sol/other.py", with_streams);
    EXPECT_EQ(scores(judge({"verify", "problem", "--json"})),
              (Scores{{"solution.py", 100}, {"other.py", 0}, {"silent.py", 0}}));
}

TEST_F(CmsTask, BuildsWithTheGraderAndGivesTheCheckersPartialScores) {
    task({{"sol/sum.h", "long sum(long a, long b);\n"},
          {"sol/grader.c",
           "#include <stdio.h>\n#include \"sum.h\"\n#ifdef EVAL\n"
           "int main() { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", sum(a, b)); }\n#endif\n"},
          {"sol/soluzione.c", "#include \"sum.h\"\nlong sum(long a, long b) { return a + b; }\n"},
          {"sol/xor.c",
           "// @check-accepted: small\n// @check-partial-score: large\nlong sum(long a, long b) { return a ^ b; }\n"},
          {"cor/correttore.sh",
           "#!/bin/sh\nif [ \"$(cat \"$2\")\" = \"$(cat \"$3\")\" ]; then echo 1; else echo 0.5; fi\n"}});
    const JudgeOutput verified = judge({"verify", "problem", "--json"});
    EXPECT_EQ(verified.code, 0) << verified.out;
    EXPECT_EQ(scores(verified), (std::map<std::string, double>{{"soluzione.c", 100}, {"xor.c", 65}}));
}

TEST_F(CmsTask, ItsScoreModeChoosesTheRulesOfANewContest) {
    files.write("old/contest.yaml", "name: old\ntasks: [sum]\n");
    for (const std::string mode : {"max", "max_subtask"}) {
        write_folder(
            files, "old/sum",
            {{"task.yaml", "name: sum\ntime_limit: 1\nmemory_limit: 64\nn_input: 1\nscore_mode: " + mode + "\n"},
             {"input/input0.txt", "1 2\n"},
             {"output/output0.txt", "3\n"}});
        const JudgeOutput output = judge({"contest", "new", mode, "--problems", "old", "--teams", "1"});
        ASSERT_EQ(output.code, 0) << output.err;
        EXPECT_THAT(read_file(files / mode / "contest.yaml"),
                    HasSubstr(mode == "max" ? "scoreboard_type: ioi-best-submission" : "scoreboard_type: score"));
    }
}

}  // namespace
}  // namespace xorjudge::testing
