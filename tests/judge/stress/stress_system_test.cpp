// `judge stress`.
#include "tests/judge/stress/array_problem.hpp"

namespace xorjudge::testing {
namespace {

// Wrong only where a value comes twice in a row.
constexpr const char* skips_repeats = "for (int i = 1; i < n; ++i) if (a[i] == a[i - 1]) x ^= a[i];";

class StressCommand : public ArrayProblemTest {
protected:
    // A search that is to succeed gets all the time that a slow host may need.
    JudgeOutput stress(const std::string& change, Strings options = {"--seconds", "200"}) const {
        files.write("mine.c", array_solution(change));
        options.insert(options.begin(), {"stress", "problem", "mine.c", "--json", "--seed", "1"});
        return judge(options);
    }
};

TEST_F(StressCommand, FindsABugThatTheTestCasesMissAndShrinksItToValidInput) {
    array_problem(30);
    ASSERT_THAT(submit("mine.c", array_solution(skips_repeats)), Gets("AC"));
    const JudgeOutput reply = stress(skips_repeats);
    EXPECT_EQ(reply.code, 1) << reply.err;
    const Json found = reply.json();
    EXPECT_EQ(Json({found["found"], found["verdict"], found["input"], found["expected"], found["output"]}),
              Json({true, "WA", "2\n1 1\n", "0\n", "1\n"}));
}

TEST_F(StressCommand, OnlyAWrongAnswerCountsAgainstTheJurysBruteForce) {
    const std::string gives_up = "if (n > 6) return 1;";
    const std::string folder = "submissions/brute_force/";
    array_problem(30, {{folder + "right.c", array_solution(gives_up)},
                       {folder + "wrong.c", array_solution(gives_up + skips_repeats)}});
    const JudgeOutput right = judge({"stress", "problem", "problem/" + folder + "right.c", "--seconds", "2"});
    EXPECT_EQ(right.code, 0) << right.out << right.err;
    const Strings wrong{"stress", "problem", "problem/" + folder + "wrong.c", "--seconds", "200", "--json"};
    EXPECT_EQ(judge(wrong).json()["verdict"], "WA");
    EXPECT_EQ(stress(gives_up).json()["verdict"], "RTE");
}

TEST_F(StressCommand, JurySolutionsKeepTheirConstantsWhenOneIsComparedWithAnother) {
    array_problem(30,
                  {{"submissions/wrong_answer/a.c", array_solution("x += n >= {{three}};")},
                   {"submissions/brute_force/a.c", array_solution("x += {{three}} - 3;")}},
                  "limits: {time_limit: 1}\nconstants: {three: 3}\n");
    const JudgeOutput reply =
        judge({"stress", "problem", "problem/submissions/wrong_answer/a.c", "--against",
               "problem/submissions/brute_force/a.c", "--generator", "problem/generators/gen.c", "--json"});
    EXPECT_EQ(reply.json()["input"], "3\n1 1 1\n") << reply.out << reply.err;
}

TEST_F(StressCommand, TheProblemsValidatorChecksTheUsersGenerator) {
    array_problem(30);
    files.write("mine.c", array_solution("x += a[0] == 0;"));
    files.write("brute.c", array_solution());
    const Strings command{"stress",      "problem", "mine.c",    "--against", "brute.c",
                          "--generator", "gen.c",   "--seconds", "1"};
    files.write("gen.c", c_program(R"(puts("1\n0");)"));
    EXPECT_THAT(judge(command).err, HasSubstr("the generator's first 30 inputs are not valid"));
    files.write("gen.c", c_program(R"(srandom(atoi(argv[1])); printf("1\n%ld\n", random() % 4);)"));
    EXPECT_EQ(judge(command).code, 0);
}

TEST_F(StressCommand, ASolutionIsNeverComparedWithItself) {
    array_problem(30);
    files.write("mine.c", array_solution("++x;"));
    files.write("brute.c", array_solution("++x;"));
    files.write("gen.c", array_generator());
    const JudgeOutput refused = judge({"stress", "problem", "brute.c", "--against", "brute.c", "--generator", "gen.c"});
    EXPECT_THAT(refused.err, HasSubstr("names the solution itself"));
    EXPECT_THAT(refused.err, ::testing::Not(HasSubstr("remembers")));
    const Strings remember{"stress",      "problem", "mine.c",    "--against", "brute.c",
                           "--generator", "gen.c",   "--seconds", "1"};
    EXPECT_EQ(judge(remember).code, 0);
    EXPECT_EQ(judge({"stress", "problem", "brute.c", "--json"}).json()["verdict"], "WA");
}

TEST_F(StressCommand, ABruteForceThatAlwaysCrashesIsNotCalledSlow) {
    array_problem(30, {{"submissions/brute_force/a.c", c_program("return 1;")}});
    EXPECT_THAT(judge({"stress", "problem", "problem/submissions/brute_force/a.c", "--seconds", "2"}).err,
                HasSubstr("timed out or crashed on every input"));
}

TEST_F(StressCommand, FindsABugThatOnlyStructuredValuesShow) {
    array_problem(30);
    const Json found = stress(wrong_if_a_bit_is_always_set).json();
    EXPECT_THAT(found["found_on"].get<std::string>(), HasSubstr("a new input with values"));
    EXPECT_THAT(found["input"].get<std::string>(), ::testing::StartsWith("20\n"));
}

TEST_F(StressCommand, ASavedCaseRunsFirstUntilItIsForgotten) {
    array_problem(30);
    const std::string saved = stress(skips_repeats).json()["saved"];
    EXPECT_EQ(stress(skips_repeats).json()["found_on"], "saved/" + fs::path(saved).stem().string());
    EXPECT_EQ(stress(skips_repeats, {"--input", saved}).code, 1);
    EXPECT_EQ(stress("", {"--input", saved}).code, 0);

    const Json failed = submit("mine.c", array_solution(skips_repeats));
    EXPECT_THAT(failed, Gets("WA"));
    EXPECT_THAT(failed["cases"][0]["name"].get<std::string>(), ::testing::StartsWith("saved/"));
    EXPECT_THAT(submit("mine.c", "", {"--no-progress"}), Gets("AC"));
    EXPECT_EQ(submit("right.c", array_solution())["cases"].size(), 2U);
    EXPECT_EQ(judge({"stress", "problem", "--forget", "--json"}).json()["forgotten"], 1);
    EXPECT_THAT(submit("mine.c", ""), Gets("AC"));
}

TEST_F(StressCommand, ASavedCaseLeavesTheScoreAloneAndIsSkippedOnceItIsInvalid) {
    array_problem(30, {}, "type: scoring\nlimits: {time_limit: 1}\n");
    const std::string saved = stress(skips_repeats).json()["saved"];
    const Json failed = submit("mine.c", "");
    EXPECT_THAT(failed, Gets("WA"));
    EXPECT_EQ(failed["score"], 100);
    write_file(saved, "2\n0 0\n");
    EXPECT_EQ(submit("mine.c", "")["cases"].size(), 1U);
}

TEST_F(StressCommand, ACorrectSolutionGetsNoCounterexampleEvenFromInvalidInput) {
    // Asked for a lower size, this generator prints a zero, on which the submission differs.
    array_problem(
        30, {{"generators/gen.c", c_program(R"(printf("1\n%d\n", atoi(argv[2]) < 30 ? 0 : 1 + atoi(argv[1]));)")}});
    const JudgeOutput reply = stress("if (a[0] == 0) x = 5;", {"--seconds", "1"});
    EXPECT_EQ(reply.code, 0) << reply.out << reply.err;
    EXPECT_EQ(reply.json()["found"], false);
    EXPECT_GT(reply.json()["tries"], 1);
}

TEST_F(StressCommand, AnotherCorrectAnswerPassesTheChecker) {
    array_problem(
        3,
        {{"output_validator/check.c",
          c_checker(
              R"(long want, got; fscanf(answer, "%ld", &want); return scanf("%ld", &got) == 1 && labs(got) == want ? 42 : 43;)")}});
    EXPECT_EQ(stress("x = -x;", {"--seconds", "0.5"}).code, 0);
    EXPECT_EQ(stress("x += n > 1;").json()["input"], "2\n1 1\n");
}

TEST_F(StressCommand, AReferenceThatCrashesOrDisagreesWithAnotherSolutionIsAnErrorInTheProblem) {
    for (const char* bug : {"if (n == 2) abort();", "if (n == 2) ++x;"}) {
        array_problem(
            30, {{"submissions/accepted/a.c", array_solution(bug)}, {"submissions/accepted/b.c", array_solution()}});
        const JudgeOutput reply = stress("");
        EXPECT_EQ(reply.code, 2) << reply.out;
        EXPECT_THAT(reply.err, HasSubstr("an error in the problem"));
        EXPECT_FALSE(fs::exists(files / "user-data/xorjudge/cases"));
    }
}

TEST_F(StressCommand, StoredTestCasesAreShrunkWithNoGenerator) {
    write_problem({{"data/secret/1.in", "6\n9 4 700 700 3 8\n"},
                   {"data/secret/1.ans", "6\n"},
                   {"input_validators/validate.c", array_validator()},
                   {"submissions/accepted/a.c", array_solution()}});
    EXPECT_EQ(stress(skips_repeats).json()["input"], "2\n1 1\n");
    EXPECT_THAT(stress("").json()["note"].get<std::string>(), HasSubstr("no generator"));
}

TEST_F(StressCommand, ChoicesAreShrunkWhereNoEditOfTheTextIsValid) {
    // The last value is the square of the sum of the others.
    array_problem(
        0,
        {{"generators/generators.yaml", "data: {secret: {data: [{a: 'sums.cpp n=40 seed={seed}'}]}}\n"},
         {"generators/sums.cpp", R"(#include "generators/generator.hpp"
            using namespace xorjudge::setter;
            int main(int argc, char** argv) { return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
                std::vector<long> a(arguments.integer<unsigned>("n", 1, 100));
                long sum = 0;
                for (long& value : a) sum += value = random.integer(1, 1000000);
                a.push_back(sum * sum);
                out.line(a.size());
                out.line(a);
            }); })"},
         {"input_validators/square.c",
          c_program(
              R"(long n, sum = 0, v = 0; scanf("%ld", &n); while (n--) { sum += v; if (scanf("%ld", &v) != 1) return 43; } return v == sum * sum ? 42 : 43;)")}});
    EXPECT_EQ(stress("x += n >= 4;").json()["input"], "4\n1 1 1 9\n");
}

TEST_F(StressCommand, NeedsNoPackage) {
    files.write("mine.c", array_solution("x += n >= 3;"));
    files.write("my brute.c", array_solution());
    files.write("gen.c", array_generator());
    const Strings command{"stress", "mine.c", "--against", "my brute.c", "--generator", "gen.c", "--json"};
    const Json found = judge(command).json();
    EXPECT_EQ(found["input"], "3\n1 1 1\n");
    EXPECT_THAT(found["note"].get<std::string>(), HasSubstr("no validator"));
    const std::string again = judge_binary().parent_path().string() + "/" + found["command"].get<std::string>();
    EXPECT_EQ(Subprocess({"/bin/sh", "-c", again}, environment(), [&] { fs::current_path(files.path()); }).wait().code,
              1);

    files.write("gen.c", c_program(R"(fputs("oops", stderr); return 7;)"));
    EXPECT_THAT(judge(command).err, HasSubstr("exited with code 7: oops"));
}

TEST_F(StressCommand, WithNoValidatorOnlyAGeneratedInputIsSaved) {
    // The sum is always even, which the judge cannot infer. The fixed solution relies on that.
    files.write("gen.c", c_program(R"(int v = 1 + atoi(argv[1]) % 999; printf("3\n%d %d 2\n", v, v);)"));
    files.write("brute.c", array_solution());
    const Strings command{"stress", "mine.c", "--against", "brute.c", "--generator", "gen.c", "--seconds", "1"};
    files.write("mine.c", array_solution("++x;"));
    EXPECT_EQ(judge(command).code, 1);
    files.write("mine.c", array_solution("x &= ~1;"));
    EXPECT_EQ(judge(command).code, 0);

    files.write("brute.c", c_program("spin(100);"));
    EXPECT_EQ(judge({"stress", "mine.c", "--against", "brute.c", "--generator", "gen.c", "--forget"}).out,
              "Deleted 1 saved test case.\n");
    EXPECT_THAT(judge(command).err, HasSubstr("no input was judged"));
}

TEST_F(StressCommand, AFailureThatCannotBeReproducedIsStillReported) {
    array_problem(3);
    const JudgeOutput reply = stress("unsigned coin; getentropy(&coin, sizeof coin); x += coin % 50 == 0;");
    EXPECT_EQ(reply.code, 1);
    EXPECT_NE(reply.json()["output"], reply.json()["expected"]);
}

TEST_F(StressCommand, BadInputGetsAMessage) {
    array_problem(3);
    EXPECT_THAT(stress("not C").err, HasSubstr("mine.c does not compile"));
    EXPECT_THAT(stress("", {"--input", files.write("zero.txt", "1\n0\n")}).err, HasSubstr("is not valid input"));
    EXPECT_EQ(stress("", {"--input", files.write("typed.txt", std::string(byte_order_mark) + "1 \r\n5\r\n\r\n ")}).code,
              0);
    EXPECT_EQ(judge({"stress", "problem", files.write("a.xyz", "")}).code, 2);
    EXPECT_EQ(judge({"stress", "problem", files.write("binary.c", std::string("\0\1\2\xff", 4))}).code, 2);
    EXPECT_EQ(stress("", {"--seconds", "nan"}).code, 2);
}

}  // namespace
}  // namespace xorjudge::testing
