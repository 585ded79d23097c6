// `judge audit`.
#include "authoring/audit/optimized_source.hpp"
#include "tests/judge/stress/array_problem.hpp"

namespace xorjudge::testing {
namespace {

class AuditCommand : public JudgeTest {
protected:
    // Its only test case cannot tell XOR from OR or from a sum.
    void weak_problem(const std::string& solution,
                      FileTexts texts = {{"input_validators/v.c", two_numbers_validator()}}) const {
        texts.insert(
            {{"data/secret/1.in", "1 2\n"},
             {"data/secret/1.ans", "3\n"},
             {"submissions/accepted/a.c",
              "#include <stdio.h>\nint main(void) {\n__INT64_TYPE__ a, b;\n(void)!scanf(\"%ld %ld\", &a, &b);\n" +
                  solution + "\n}\n"}});
        write_problem(texts);
    }

    Json audit(int code, const Strings& options) const {
        Strings arguments{"audit", "problem", "--json"};
        arguments.insert(arguments.end(), options.begin(), options.end());
        const JudgeOutput reply = judge(arguments);
        EXPECT_EQ(reply.code, code) << reply.out << reply.err;
        return reply.json();
    }

    // Each of these solutions is right, once its statement has run.
    void problem_with_slow_solutions(const FileTexts& statements, FileTexts texts = {},
                                     const std::string& settings = {}) const {
        for (const auto& [name, statement] : statements) {
            texts["submissions/" + name] =
                c_program("long a, b; scanf(\"%ld %ld\", &a, &b);\n" + statement + "\n" + prints_xor);
        }
        texts["submissions/accepted/a.c"] = xor_solution();
        write_problem(texts, settings + "limits: {time_limit: 0.2, time_resolution: 0.1}\n");
    }

    static constexpr const char* prints_xor = R"(printf("%ld\n", a ^ b);)";
};

TEST_F(AuditCommand, FindsACounterexampleForAMissedBugAndFixAddsIt) {
    weak_problem(prints_xor);
    const FileTexts before = read_tree(files / "problem");
    const Json found = audit(1, {"--seconds", "20"});
    EXPECT_EQ(read_tree(files / "problem"), before);
    EXPECT_EQ(found["mutants"], 2);
    ASSERT_EQ(found["survivors"].size(), 2U);
    for (const Json& survivor : found["survivors"]) {
        EXPECT_EQ(survivor["line"], 5);
        const Strings numbers = split_words(survivor["witness"].get<std::string>());
        EXPECT_NE(std::stoll(numbers.at(0)) & std::stoll(numbers.at(1)), 0) << survivor;
    }
    audit(1, {"--seconds", "20", "--fix"});
    const Json fixed = audit(0, {});
    EXPECT_EQ(fixed["killed"], 2);
    EXPECT_EQ(fixed["status"], "ok");
    EXPECT_EQ(diagnostics_text(verify(0), "error"), "");
}

TEST_F(AuditCommand, AMutantThatFailsOnlyOnInvalidInputHasNoCounterexample) {
    weak_problem(prints_xor, {{"input_validators/v.c",
                               replace_all(two_numbers_validator(), "got == 4", "got == 4 && !(atol(a) & atol(b))")}});
    const Json found = audit(0, {"--seconds", "1"});
    EXPECT_GT(found["inputs"], 0);
    ASSERT_EQ(found["survivors"].size(), 2U);
    EXPECT_EQ(found["survivors"][0]["witness"], nullptr);

    const JudgeOutput hurried = judge({"audit", "problem", "--seconds", "0.01"});
    EXPECT_EQ(hurried.code, 0);
    EXPECT_THAT(hurried.out, HasSubstr("\nout of time: 2 mutants, 0 killed, 2 with no counterexample"));
}

TEST_F(AuditCommand, WithoutAValidatorOrAGeneratorSaysThatNothingWasTried) {
    weak_problem(prints_xor, {});
    const Json found = audit(0, {});
    EXPECT_THAT(diagnostics_text(found, "warning"), HasSubstr("no new input was tried"));
    EXPECT_EQ(found["status"], "not_searched");
}

TEST_F(AuditCommand, NeedsAnAcceptedSolutionThatPasses) {
    write_problem({{"submissions/accepted/a.c", c_program("")}});
    EXPECT_THAT(audit(2, {})["error"]["message"], HasSubstr("needs an accepted C++, C or Python solution"));
    EXPECT_THAT(audit(2, {"--solution", "b.c"})["error"]["message"], HasSubstr("no jury solution has 'b.c'"));
}

TEST_F(AuditCommand, MutatesAPythonSolution) {
    write_problem({{"data/secret/1.in", "12 10\n"},
                   {"data/secret/1.ans", "12\n"},
                   {"submissions/accepted/a.py", "a, b = map(int, input().split())\nprint(a if a > b else b)\n"}});
    const Json found = audit(0, {});
    EXPECT_EQ(Json({found["mutants"], found["killed"]}), Json({2, 1}));
    EXPECT_EQ(found["survivors"][0]["code"], "print(a if a >= b else b)");
    EXPECT_EQ(found["survivors"][0]["line"], 2);
}

TEST_F(AuditCommand, ReportsASlowSolutionThatPassesWithVectorInstructions) {
    if (authoring::host_instruction_sets().empty()) GTEST_SKIP() << "this computer has no further instructions";
    problem_with_slow_solutions({{"brute_force/a.c", "#ifndef __SSE4_2__\nspin(9);\n#endif"}});
    const Json found = audit(1, {"--solution", "brute_force"});
    EXPECT_EQ(found["status"], "weak_tests");
    ASSERT_EQ(found["too_fast"].size(), 1U);
    const Json& fast = found["too_fast"][0];
    EXPECT_EQ(Json({fast["solution"], fast["passes"], fast["narrowed"]}), Json({"brute_force/a.c", true, false}));
}

TEST_F(AuditCommand, ReportsASlowSolutionNearTheLimitButNotOneThatIsFarOrWrong) {
    problem_with_slow_solutions({{"time_limit_exceeded/near.c", "spin(sizeof a == 8 ? 9 : 0.3);"},
                                 {"time_limit_exceeded/far.c", "if (sizeof a == 8) spin(9); else ++a;"},
                                 {"time_limit_exceeded/gives_up.c", "return 1;"}});
    const Json found = audit(0, {"--solution", "time_limit"});
    EXPECT_EQ(found["status"], "thin_margin");
    EXPECT_EQ(found["slow_solutions"].size(), 2U);
    ASSERT_EQ(found["too_fast"].size(), 1U);
    const Json& fast = found["too_fast"][0];
    EXPECT_EQ(Json({fast["solution"], fast["passes"], fast["narrowed"], fast["case"]}),
              Json({"time_limit_exceeded/near.c", false, true, "secret/1"}));
}

TEST_F(AuditCommand, ReportsASubtaskThatAPartialSolutionWouldGain) {
    problem_with_slow_solutions({{"partial/a.c", "if (a > 9 && sizeof a == 8) spin(9);"}},
                                {{"submissions/submissions.yaml", "partial/a.c: {score: 30}\n"},
                                 {"data/secret/small/test_group.yaml", "max_score: 30\n"},
                                 {"data/secret/small/1.in", "1 2\n"},
                                 {"data/secret/small/1.ans", "3\n"},
                                 {"data/secret/large/test_group.yaml", "max_score: 70\n"},
                                 {"data/secret/large/1.in", "12 10\n"},
                                 {"data/secret/large/1.ans", "6\n"}},
                                "type: scoring\n");
    const Json found = audit(1, {"--solution", "partial"});
    ASSERT_EQ(found["too_fast"].size(), 1U);
    EXPECT_EQ(found["too_fast"][0]["subtask"], "secret/large");
}

using AuditOfArrays = ArrayProblemTest;

TEST_F(AuditOfArrays, StructuredValuesCatchAWrongSolutionThatPassesAndFixAddsThem) {
    array_problem(30, {{"submissions/wrong_answer/a.c", array_solution(wrong_if_a_bit_is_always_set)}});
    const JudgeOutput reply =
        judge({"audit", "problem", "--solution", "wrong_answer", "--seconds", "200", "--fix", "--json"});
    EXPECT_EQ(reply.code, 1) << reply.err;
    EXPECT_EQ(reply.json().at("wrong_solutions").at(0).at("verdict"), "WA");
    EXPECT_THAT(submit("mine.c", array_solution(wrong_if_a_bit_is_always_set)), Gets("WA"));
}

}  // namespace
}  // namespace xorjudge::testing
