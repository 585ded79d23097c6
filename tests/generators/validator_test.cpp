#include "generators/validator.hpp"

#include <utility>
#include <vector>

#include "tests/generators/support.hpp"

namespace xorjudge::setter::test {
namespace {

using ::testing::HasSubstr;
using Body = void (*)(Validator&);

Finished validate(const std::string& text, Body body) {
    return run_on(text, [&](const Streams& streams) { return run_validator(body, streams); });
}

void expect_valid(Body body, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
        const Finished run = validate(text, body);
        EXPECT_EQ(run.exit_code, 42) << quote(text) << ": " << run.errors;
    }
}

void expect_invalid(Body body, const std::vector<std::pair<std::string, std::string>>& texts_and_messages) {
    for (const auto& [text, message] : texts_and_messages) {
        const Finished run = validate(text, body);
        EXPECT_EQ(run.exit_code, 43) << quote(text);
        EXPECT_THAT(run.errors, HasSubstr(message)) << quote(text);
        EXPECT_LT(run.errors.size(), 200U);
    }
}

void counted_list(Validator& in) {
    const auto count = in.integer<std::size_t>("n", 0, 100'000);
    in.newline();
    in.integers("a", count, INT64_MIN, INT64_MAX);
    in.newline();
}

TEST(SetterValidator, AcceptsWellFormedInputOverTheFullRange) {
    expect_valid(counted_list, {"0\n\n", "1\n0\n", "2\n-9223372036854775808 9223372036854775807\n"});
}

TEST(SetterValidator, NamesEachErrorInWhitespaceWithItsLineAndColumn) {
    expect_invalid(counted_list,
                   {
                       {"", "line 1, column 1: expected n, found the end of the file"},
                       {"1\r\n5\r\n", "line 1, column 2: expected a newline, found a carriage return (CR)"},
                       {"\xef\xbb\xbf"
                        "1\n5\n",
                        "line 1, column 1: expected n, found a byte order mark (BOM)"},
                       {"1\n5 \n", "line 2, column 2: expected a newline, found a trailing space"},
                       {"1\n5", "line 2, column 2: expected a newline, found the end of the file"},
                       {"1\n5\n\n", "line 3, column 1: expected the end of the file, found an extra newline"},
                       {"1\n\n5\n", "line 2, column 1: expected a, found an extra newline"},
                       {" 1\n5\n", "line 1, column 1: expected n, found an extra space"},
                       {"2\n5  6\n", "line 2, column 3: expected a, found an extra space"},
                       {"2\n5\t6\n", "line 2, column 2: expected a space and then a, found a tab"},
                       {"2\n5\n6\n", "line 2, column 2: expected a space and then a, found the end of the line"},
                       {"1\n5 6\n", "line 2, column 2: expected a newline, found an extra space and then \"6\""},
                       {"1\n5\n6\n", "line 3, column 1: expected the end of the file, found \"6\""},
                   });
}

TEST(SetterValidator, NamesEachErrorInAnInteger) {
    expect_invalid(counted_list, {
                                     {"2\n5 007\n", "line 2, column 3: a: \"007\" has a leading zero"},
                                     {"1\n-01\n", "has a leading zero"},
                                     {"1\n-0\n", "is a negative zero"},
                                     {"1\n+1\n", "has a plus sign"},
                                     {"1\n-\n", "is not an integer"},
                                     {"1\n1.0\n", "is not an integer"},
                                     {"1\n9223372036854775808\n", "overflows"},
                                     {"1\n-9223372036854775809\n", "overflows"},
                                     {"18446744073709551617\n5\n", "overflows"},
                                     {"1\n" + std::string(200'000, '9') + "\n", "9...\" overflows"},
                                     {"-1\n", "is negative"},
                                     {"100001\n", "is outside [0, 100000]"},
                                     {std::string("1\n5\0\x1b\n", 6), R"("5\x00\x1b" is not an integer)"},
                                 });
}

TEST(SetterValidator, ReadsValuesAndCountsColumnsAcrossItsBuffer) {
    std::string text = "30000\n";
    for (int value = 0; value < 29'999; ++value) text += "123456 ";
    expect_valid(
        [](Validator& in) {
            const auto count = in.integer<std::size_t>("n", 0, 100'000);
            in.newline();
            in.integers("a", count, 123'456, 123'456);
        },
        {text + "123456\n"});
    expect_invalid(counted_list, {{text + "x\n", "line 2, column 209994:"}});
}

TEST(SetterValidator, HoldsDecimalsToPlainNotationAndTheirPlaces) {
    const Body decimal = [](Validator& in) { in.decimal("x", -1.5, 10, 0, 3); };
    expect_valid(decimal, {"0\n", "-1.5\n", "10.000\n", "-0.001\n"});
    expect_invalid(decimal, {
                                {"1.2345\n", "must have 0 to 3 decimal places"},
                                {"10.001\n", "is outside [-1.5, 10]"},
                                {"-0.00\n", "is a negative zero"},
                                {"01.5\n", "has a leading zero"},
                                {"+1.5\n", "has a plus sign"},
                                {"1.\n", "is not a plain decimal"},
                                {".5\n", "is not a plain decimal"},
                                {"1e0\n", "is not a plain decimal"},
                                {"nan\n", "is not a plain decimal"},
                            });
}

TEST(SetterValidator, HoldsWordsToTheirAlphabetLengthAndChoices) {
    const Body words = [](Validator& in) {
        in.one_of("command", {"add", "ask"});
        in.word("bits", 2, 4, "01");
    };
    expect_valid(words, {"add 01\n", "ask 1111\n"});
    expect_invalid(words, {
                              {"Add 01\n", R"("Add" is not one of "add", "ask")"},
                              {"add 0121\n", "line 1, column 7: bits: the character \"2\" is not allowed"},
                              {"add 0\n", "must have 2 to 4 characters"},
                              {"add 00000\n", "must have 2 to 4 characters"},
                              {"add 01", "expected a newline"},
                          });
}

TEST(SetterValidator, PointsABrokenRuleAtTheLastValueRead) {
    const Body edge = [](Validator& in) {
        const auto from = in.integer("u", 1, 99);
        const auto to = in.integer("v", 1, 99);
        in.require(from != to, "a loop at ", from);
    };
    expect_valid(edge, {"12 13\n"});
    expect_invalid(edge, {{"12 12\n", "line 1, column 4: a loop at 12"}});
}

TEST(SetterValidator, ReportsItsOwnMistakeAsAFault) {
    const Finished run = validate("5\n", [](Validator& in) { in.integer("n", 9, 1); });
    EXPECT_EQ(run.exit_code, exit_fault);
    EXPECT_EQ(run.errors, "validator fault: no integer lies in [9, 1]\n");
}

}  // namespace
}  // namespace xorjudge::setter::test
