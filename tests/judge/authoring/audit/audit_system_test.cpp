// `judge audit`.
#include "tests/support/system.hpp"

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
    EXPECT_EQ(audit(0, {})["killed"], 2);
    EXPECT_EQ(diagnostics_text(verify(0), "error"), "");
}

TEST_F(AuditCommand, AMutantThatFailsOnlyOnInvalidInputHasNoCounterexample) {
    weak_problem(prints_xor, {{"input_validators/v.c",
                               replace_all(two_numbers_validator(), "got == 4", "got == 4 && !(atol(a) & atol(b))")}});
    const Json found = audit(0, {"--seconds", "1"});
    EXPECT_GT(found["inputs"], 0);
    ASSERT_EQ(found["survivors"].size(), 2U);
    EXPECT_EQ(found["survivors"][0]["witness"], nullptr);
}

TEST_F(AuditCommand, WithoutAValidatorOrAGeneratorSaysThatNothingWasTried) {
    weak_problem(prints_xor, {});
    EXPECT_THAT(diagnostics_text(audit(0, {}), "warning"), HasSubstr("no new input was tried"));
}

TEST_F(AuditCommand, NeedsAnAcceptedSolutionInCOrCpp) {
    write_problem({{"submissions/accepted/a.py", "print(6)"}});
    EXPECT_THAT(audit(2, {})["error"]["message"], HasSubstr("needs an accepted C++ or C solution"));
}

}  // namespace
}  // namespace xorjudge::testing
