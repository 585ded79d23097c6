// A package's own programs at work: checkers, scoring, generators, validators and included files.
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using Checkers = JudgeTest;

TEST_F(Checkers, GetTheFormatsArgumentsInAnyLanguage) {
    write_problem({{"data/secret/test_group.yaml", "output_validator_args: [a b, '{{word}}']\n"},
                   {"output_validator/check.py", R"(import sys
_, given, answer, feedback, *flags = sys.argv
open(feedback + "judgemessage.txt", "w").write(repr([open(given).read(), open(answer).read(), flags, sys.stdin.read(), "{{word}}"]))
sys.exit(43))"}},
                  "limits: {time_limit: 1}\nconstants: {word: no}\n");
    EXPECT_THAT(submit_c(R"(puts("7");)"), GetsSaying("WA", R"(['12 10\n', '6\n', ['a b', 'no'], '7\n', 'no'])"));
}

TEST_F(Checkers, MayBeBuiltAndRunByScripts) {
    write_problem(
        {{"output_validator/build", "#!/bin/sh\nc++ -o run inner/check.cc\n"},
         {"output_validator/inner/check.cc", "#include <cstdio>\nint main() { return getchar() == '6' ? 42 : 43; }"}});
    EXPECT_THAT(submit("a.c", xor_solution()), Gets("AC"));
    EXPECT_THAT(submit_c(""), Gets("WA"));
}

TEST_F(Checkers, ThatFailGiveJeNeverWa) {
    for (const auto& [body, words] : {std::pair{"return 0;", "exited with code 0, not 42 or 43"},
                                      {"abort();", "SIGABRT"},
                                      {"spin(20);", "time limit"},
                                      {R"(say("nextpass.in", "1"); return 42;)", "not multi-pass"}}) {
        write_problem({{"output_validator/check.c", c_checker(body)}}, "limits: {time_limit: 1, validation_time: 1}\n");
        EXPECT_THAT(submit("a.c", xor_solution()), GetsSaying("JE", words));
    }
    EXPECT_THAT(submit_c("return 1;"), Gets("RTE")) << "a crash wins over the checker";
}

TEST_F(Checkers, ThatDoNotCompileBreakThePackage) {
    write_problem({{"output_validator/check.c", "not C"}});
    const Json result = submit("a.c", xor_solution());
    EXPECT_THAT(result, GetsSaying("none", "problem/output_validator: error: this does not compile"));
    EXPECT_EQ(result["code"], 2);
}

TEST_F(Checkers, TheDefaultOneTakesItsFlagsFromTheCase) {
    write_problem({{"data/secret/1.yaml", "output_validator_args: [float_tolerance, 0.1]\nhint: think of bits\n"}});
    EXPECT_THAT(submit_c(R"(puts("6.5");)"), Gets("AC"));
    EXPECT_THAT(submit_c(R"(puts("6.7");)"), Gets("WA"));
    EXPECT_THAT(judge({"run", "problem", "a.c"}).out, HasSubstr("think of bits"));
}

using Scoring = JudgeTest;

TEST_F(Scoring, GroupsScoreByTheirOwnRules) {
    FileTexts texts{
        {"data/secret/a/test_group.yaml", "max_score: 20\n"},
        {"data/secret/b/test_group.yaml", "max_score: 50\nscore_aggregation: sum\n"},
        {"data/secret/c/test_group.yaml", "max_score: 30\nrequire_pass: secret/a\n"},
        {"output_validator/check.c",
         c_checker(
             R"(int c = getchar(); if (c == 'h') say("score_multiplier.txt", "0.5"); return c == 'n' ? 43 : 42;)")}};
    for (const std::string name : {"a/1", "b/2", "b/3", "c/4"}) {
        texts["data/secret/" + name + ".in"] = name.substr(2);
        texts["data/secret/" + name + ".ans"] = "";
    }
    write_problem(texts, "type: scoring\nlimits: {time_limit: 1}\n");
    const auto replying = [&](const std::string& letters) {
        return submit_c("putchar(\"" + letters + "\"[getchar() - '1']);");
    };
    EXPECT_EQ(replying("yyyy")["score"], 100);
    EXPECT_EQ(replying("yhyy")["score"], 87.5);
    EXPECT_EQ(replying("ynyy")["score"], 75);
    const Json without_a = replying("nyyy");
    EXPECT_THAT(without_a, Gets("WA"));
    EXPECT_EQ(without_a["score"], 50);
    EXPECT_EQ(without_a["cases"].size(), 3U);
    EXPECT_THAT(judge({"run", "problem", "a.c"}).out,
                HasSubstr("score 50 of 100\n    secret/a  0 of 20\n    secret/b  50 of 50"));
    EXPECT_THAT(replying("hyyy"), GetsSaying("JE", "pass-fail group"));
    EXPECT_EQ(submit("a.c", "not C")["score"], 0);
}

using Submissions = JudgeTest;

TEST_F(Submissions, GetTheCasesArgumentsAndFilesAndNothingElse) {
    write_problem({{"data/secret/1.yaml", "args: [two words]\n"},
                   {"data/secret/1.files/extra.txt", "extra"},
                   {"data/secret/1.in", ""},
                   {"data/secret/1.ans", "two words extra .startup __main__.py extra.txt\n"}});
    EXPECT_THAT(
        submit("a.py", "import os, sys\nprint(sys.argv[1], open('extra.txt').read(), *sorted(os.listdir('.')))"),
        Gets("AC"));
}

TEST_F(Submissions, AreBuiltWithTheIncludedFilesOfTheirLanguage) {
    write_problem({{"include/c/driver.c", c_program(R"(printf("%d", solve({{first}}, 10));)", "int solve(int, int);")},
                   {"include/python3/__main__.py", "import solution\nprint(solution.solve(12, 10))"},
                   {"include/default/six.h", "#define SIX 6\n"}},
                  "limits: {time_limit: 2}\nconstants: {first: 12}\n");
    EXPECT_THAT(submit("a.c", "int solve(int a, int b) { return a ^ b; }"), Gets("AC"));
    EXPECT_THAT(submit("solution.py", "def solve(a, b): return a ^ b"), Gets("AC"));
    EXPECT_THAT(submit("a.cpp", "#include <cstdio>\n#include \"six.h\"\nint main() { printf(\"%d\", SIX); }"),
                Gets("AC"));
}

TEST_F(Submissions, MustKeepToTheCodeLimitAndTheLanguages) {
    write_problem({}, "limits: {time_limit: 1, code: 1}\nlanguages: [c]\n");
    EXPECT_THAT(submit("a.c", xor_solution() + std::string(1024, ' ')), GetsSaying("CE", "code limit of 1 KiB"));
    EXPECT_THAT(submit("a.py", "print(6)"), GetsSaying("CE", "only c"));
}

TEST_F(Submissions, GetNeitherConstantsNorTheLibrariesUnlessTheyAreThePackagesOwn) {
    const std::string uses_library =
        "#include <cstdio>\n#include \"solutions/nim.hpp\"\nint main() { puts(\"{{six}}\"); }";
    write_problem({{"submissions/accepted/a.cpp", uses_library}}, "limits: {time_limit: 1}\nconstants: {six: 6}\n");
    EXPECT_THAT(submit("problem/submissions/accepted/a.cpp", ""), Gets("AC"));
    EXPECT_THAT(submit("a.cpp", uses_library), GetsSaying("CE", "cannot include a header that is not part of it"));
    EXPECT_THAT(submit_c(R"(puts("{{six}}");)"), Gets("WA"));
}

class Generators : public JudgeTest {
protected:
    JudgeOutput generate(const std::string& rules, FileTexts texts = {}) {
        texts.insert(
            {{"generators/generators.yaml", "data:\n  secret:\n    data:\n" + rules},
             {"generators/echo.c", c_program(R"(printf("%s %s\n", argv[1], argv[2]);)")},
             {"input_validators/check.c",
              c_program(
                  R"(long a, b; if (scanf("%ld %ld", &a, &b) == 2) return 42; fputs("two numbers, please", stderr); return 43;)")},
             {"submissions/accepted/a.c", xor_solution()}});
        write_problem(texts);
        return judge({"generate", "problem", "--out", "out"});
    }
};

TEST_F(Generators, MakeCasesThatTheModelSolutionAnswers) {
    const JudgeOutput reply = generate(
        "      - plain: echo.c 12 10\n      - given: {in: 1 3}\n      - both: {generate: files.py, ans: '9'}\n"
        "      - written: files.py\n      - copied: {copy: manual/one}\n",
        {{"generators/files.py",
          "open('testcase.in', 'w').write('1 1')\nopen('testcase.ans', 'w').write('own')\nprint('ignored')"},
         {"generators/manual/one.in", "4 1\n"},
         {"data/sample/1.in", "0 0\n"},
         {"data/sample/1.ans", "0\n"}});
    ASSERT_EQ(reply.code, 0) << reply.err;
    FileTexts written = read_tree(files / "out");
    written.erase(".xorjudge-written");
    EXPECT_EQ(written, (FileTexts{{"sample/1.in", "0 0\n"},
                                  {"sample/1.ans", "0\n"},
                                  {"secret/1-plain.in", "12 10\n"},
                                  {"secret/1-plain.ans", "6\n"},
                                  {"secret/2-given.in", "1 3\n"},
                                  {"secret/2-given.ans", "2\n"},
                                  {"secret/3-both.in", "1 1"},
                                  {"secret/3-both.ans", "9\n"},
                                  {"secret/4-written.in", "1 1"},
                                  {"secret/4-written.ans", "own"},
                                  {"secret/5-copied.in", "4 1\n"},
                                  {"secret/5-copied.ans", "5\n"}}));
}

TEST_F(Generators, AreRetriedWithTheNextSeed) {
    const FileTexts picky{
        {"generators/picky.c", c_program(R"(if (atol(argv[1]) % 7) return 1; printf("%ld 0\n", atol(argv[1]) % 7);)")}};
    EXPECT_EQ(generate("      a: {generate: 'picky.c {seed}', retries: 7}\n", picky).code, 0);
    EXPECT_EQ(read_file(files / "out/secret/a.in"), "0 0\n");
}

TEST_F(Generators, FailuresPointAtTheRule) {
    const JudgeOutput invalid = generate("      a: echo.c 1 2\n      b: echo.c 1 x\n");
    EXPECT_EQ(invalid.code, 2);
    EXPECT_THAT(
        invalid.err,
        HasSubstr(
            "generators.yaml:5: error: secret/b is not valid input: check.c exited with code 43: two numbers, please"));
    EXPECT_FALSE(fs::exists(files / "out"));
    EXPECT_EQ(submit("a.c", xor_solution())["code"], 2) << "nothing is judged on invalid input";
    EXPECT_THAT(generate("      a: bad.c\n", {{"generators/bad.c", c_program("abort();")}}).err,
                HasSubstr("generators.yaml:4: error: the generator `bad.c` was killed by SIGABRT"));
    EXPECT_THAT(generate("      a: bad.c\n", {{"generators/bad.c", c_program("")}}).err, HasSubstr("printed nothing"));
    EXPECT_THAT(generate("      a: echo.c 1 2\n", {{"submissions/accepted/a.c", c_program("return 3;")}}).err,
                HasSubstr("accepted/a.c: error: on secret/a the reference solution exited with code 3"));
}

TEST_F(Generators, ValidatorsGetTheirOwnArguments) {
    const JudgeOutput reply =
        generate("      a: {in: 1 2, yaml: {args: [z], input_validator_args: {strict: [x, y]}}}\n",
                 {{"input_validators/strict.py", "import sys\nsys.exit(' '.join(sys.argv[1:]))"}});
    EXPECT_THAT(reply.err, HasSubstr("strict.py exited with code 1: x y z"));
}

}  // namespace
}  // namespace xorjudge::testing
