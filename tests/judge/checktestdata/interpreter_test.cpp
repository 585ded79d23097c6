// The Checktestdata language: what each command accepts, what expressions give, and the messages.
#include "checktestdata/interpreter.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <random>
#include <set>

#include "base/text.hpp"
#include "checktestdata/errors.hpp"

namespace xorjudge::checktestdata {
namespace {

// "valid", "invalid LINE: MESSAGE" or "error LINE: MESSAGE".
std::string run_ctd(std::string_view script, std::string_view input = "", Whitespace whitespace = Whitespace::exact) {
    try {
        validate(parse_script(script), input, whitespace);
        return "valid";
    } catch (const InvalidInput& invalid) {
        return fmt::format("invalid {}: {}", invalid.line, invalid.what());
    } catch (const ScriptError& error) {
        return fmt::format("error {}: {}", error.line, error.what());
    }
}

void expect_inputs(std::string_view script, const Strings& valid, const Strings& invalid) {
    for (const std::string& input : valid) EXPECT_EQ(run_ctd(script, input), "valid") << script << " on " << input;
    for (const std::string& input : invalid)
        EXPECT_THAT(run_ctd(script, input), ::testing::StartsWith("invalid")) << script << " on " << input;
}

void expect_true_tests(const Strings& tests) {
    for (const std::string& test : tests) {
        EXPECT_EQ(run_ctd("ASSERT(" + test + ")"), "valid") << test;
        EXPECT_THAT(run_ctd("ASSERT(!(" + test + "))"), ::testing::StartsWith("invalid")) << test;
    }
}

void expect_script_errors(const std::vector<std::pair<std::string, std::string>>& scripts_and_messages) {
    for (const auto& [script, message] : scripts_and_messages) {
        const std::string outcome = run_ctd(script);
        EXPECT_THAT(outcome, ::testing::StartsWith("error")) << script.substr(0, 100);
        EXPECT_THAT(outcome, ::testing::HasSubstr(message)) << script.substr(0, 100);
    }
}

std::string repeated_text(std::string_view text, std::size_t count) {
    return replace_all(std::string(count, 'x'), "x", text);
}

TEST(Checktestdata, AnIntegerHasOneSpellingAndKeepsToItsBounds) {
    expect_inputs("INT(-5, 20)", {"-5", "0", "20"}, {"", "-", "-6", "21", "-0", "07", "-03", "+1", " 1", "1.0", "1\n"});
    expect_inputs("INT(-2^63, 2^63 - 1)", {"-9223372036854775808", "9223372036854775807"},
                  {"-9223372036854775809", "9223372036854775808", "18446744073709551617"});
    expect_inputs("INT(0, 10^500)", {"1" + std::string(500, '0')}, {"1" + std::string(499, '0') + "1"});
}

TEST(Checktestdata, AFloatIsComparedExactly) {
    expect_inputs("FLOAT(0.1, 0.3)", {"0.1", "0.3", "1e-1", "30E-2", "0.1" + std::string(90, '0')},
                  {"0.0" + std::string(90, '9'), "0.3" + std::string(90, '0') + "1", "0.30000000000000001"});
    expect_inputs("FLOAT(-1e400, 1e400)", {"-0.0", "7", "1e+400", "-1e-999"},
                  {"1.1e400", "", ".5", "5.", "05", "+5", "1e", "1e05", "nan", "0x1", "1,5"});
}

TEST(Checktestdata, AFloatKeepsToItsNotationAndDecimals) {
    expect_inputs("FLOAT(0, 99, x, FIXED)", {"15", "1.5"}, {"1.5e1"});
    expect_inputs("FLOAT(0, 99, x, SCIENTIFIC)", {"1.5e1", "15E0"}, {"15"});
    expect_inputs("FLOATP(0, 99, 1, 2)", {"0.5", "12.25", "1.25e1"}, {"12", "1.250", "12.5e0", "0.5e1", "99.01"});
}

TEST(Checktestdata, SpacesAndLineEndsAreExactUnlessAskedOtherwise) {
    const char* script = "INT(1, 2) SPACE INT(1, 2) NEWLINE";
    expect_inputs(script, {"1 2\n"}, {"1 2", "1  2\n", "1\t2\n", "1 2 \n", "1 2\r\n", "1 2\n\n"});
    EXPECT_EQ(run_ctd(script, " 1\t 2 \r\n ", Whitespace::lenient), "valid");
    EXPECT_THAT(run_ctd(script, "1\n2\n", Whitespace::lenient), ::testing::StartsWith("invalid"));
    expect_inputs("EOF ASSERT(1 == 2)", {}, {""});
}

TEST(Checktestdata, AStringHasEscapes) {
    expect_inputs(R"(STRING("\101\0\t\"\\\d#\1011\
z") # "a comment")",
                  {std::string("A\0\t\"\\\\d#A1z", 11)}, {"A"});
}

TEST(Checktestdata, ArithmeticIsExactAndHasTheUsualPrecedence) {
    expect_true_tests({"2 + 3 * 4 ^ 2 == 50",
                       "10 - 3 - 2 == 5",
                       "-2^2 == -4",
                       "2^3^2 == 64",
                       "2^--3 == 8",
                       "0^0 == 1",
                       "-7 / 2 == -3",
                       "-7 % 2 == -1",
                       "7 % -2 == 1",
                       "7 / 2. == 3.5",
                       "0.1 + 0.2 == 0.3",
                       "1 / 3.0 * 3 == 1",
                       "1.5^2 == 2.25",
                       "1e2 / 8 == 12.5",
                       "(-1)^(2^64 - 1) == -1",
                       "-2^63 / -1 == 2^63",
                       "-2^63 % -1 == 0",
                       "-(10^30 + 1) / 10^29 == -10",
                       "-(10^30 + 1) % 10 == -1",
                       "9223372036854775807 + 1 > 9223372036854775807",
                       "999999999999999999 > 0.99999999999999999",
                       "STRLEN(\"abc\") == 3",
                       "\"b\" > \"abc\"",
                       "\"\\377\" > \"a\"",
                       "1 <= 1",
                       "1 != 2"});
}

TEST(Checktestdata, LogicHasTheUsualPrecedenceAndStopsEarly) {
    expect_true_tests({"1 == 1 || 1 == 1 && 1 == 2", "!1 == 1 || 1 == 1", "((1 + 1) * 2 == 4) && (ISEOF)",
                       "1 == 1 || 1 / 0 == 1", "!(1 == 2 && unknown == 1)"});
}

TEST(Checktestdata, LoopsHaveSeparatorsAndCounters) {
    expect_inputs("INT(0, 9, n) NEWLINE REPI(i, n, SPACE) INT(i, i) END ASSERT(i == n)", {"0\n", "3\n0 1 2"},
                  {"2\n0", "2\n0 1 ", "2\n1 0"});
    expect_inputs("SET(stop = \".!\") WHILEI(i, !MATCH(stop), SPACE) INT(0, 9) END REGEX(\".\") INT(i, i)",
                  {".0", "5 5!2"}, {"5 5!1", "s0"});
    expect_inputs("SET(n = 2) REP(n) SET(n = 9) SPACE END", {"  "}, {"   "});
    expect_inputs("INT(0, 9, k) IF(k > 4) STRING(\"+\") ELSE IF(k == 0) SPACE END END", {"5+", "0 ", "1"}, {"5", "1 "});
}

TEST(Checktestdata, AnArrayTakesAnyIntegersAsIndices) {
    EXPECT_EQ(run_ctd("SET(a = 1, a[0] = 2, a[-1] = 3, a[10^30] = 4, a[1, 2] = 5, a[12] = 6, a[2^63 - 1] = 7)"
                      "ASSERT(a + a[0] + a[-1] + a[10^30] + a[1, 2] + a[10^30 / 10^29 + 2] + a[2^63 - 1] == 28)"),
              "valid");
}

TEST(Checktestdata, UniqueComparesWholeRowsByValue) {
    const std::string points = "WHILEI(i, !ISEOF, SPACE) FLOAT(0, 9, x[i]) STRING(\",\") INT(0, 9, y[i]) END ";
    expect_inputs(points + "ASSERT(UNIQUE(x, y))", {"", "1,2 2,1 1,1"}, {"1,2 3,3 1.0,2", "0.5,1 5e-1,1"});
    expect_inputs(points + "ASSERT(!UNIQUE(x))", {"1,2 1,3"}, {"1,2 2,2"});
    expect_inputs("SET(a[0] = 1, b[1] = 1) ASSERT(UNIQUE(a, b))", {}, {""});
    expect_inputs("REPI(i, 5) SET(a[i] = 0, b[4 - i] = i) END ASSERT(UNIQUE(a, b) && UNIQUE(b, a))", {""}, {});
    expect_inputs("SET(a[0] = 1) UNSET(a) SET(a[1] = 1) ASSERT(UNIQUE(a))", {""}, {});
}

TEST(Checktestdata, ArraysAgreeWithAMapUnderRandomChanges) {
    std::mt19937 random(1);
    for (int round = 0; round < 25; ++round) {
        std::map<int, unsigned> model;
        std::string script;
        for (int step = 0; step < 20; ++step) {
            const int index = static_cast<int>(random() % 8) - 1;
            model[index] = static_cast<unsigned>(random() % 12);
            script += fmt::format("SET(a[{}] = {})", index, model[index]);
            std::set<unsigned> values;
            for (const auto& [key, value] : model) {
                values.insert(value);
                script += fmt::format("ASSERT(a[{}] == {})", key, value);
            }
            const auto sought = static_cast<unsigned>(random() % 12);
            script += fmt::format("ASSERT({}INARRAY({}, a) && {}UNIQUE(a))\n", values.contains(sought) ? "" : "!",
                                  sought, values.size() == model.size() ? "" : "!");
        }
        ASSERT_EQ(run_ctd(script), "valid") << script;
    }
}

TEST(Checktestdata, RegularExpressionsArePosixAndGreedy) {
    expect_inputs(R"(REGEX("a|ab|abc"))", {"a", "abc"}, {"", "b"});
    expect_inputs(R"(REGEX("a*") STRING("a"))", {}, {"aa"});
    expect_inputs(R"(REGEX("[ab]*c?a"))", {"a", "aba", "aca"}, {"ab", "ac"});
    expect_inputs(R"(REGEX("x.y"))", {"x\ny", "x\xFFy"}, {"xy", "x\xC3\xA9y"});
    expect_inputs(R"(REGEX("[]\\a-]+"))", {"]\\a-"}, {"b"});
    expect_inputs(R"(REGEX("[^[:digit:][.x.]]{2,}"))", {"a\n", "\x80zz"}, {"a", "a1", "ax"});
    expect_inputs(R"(SPACE REGEX("^(\(\.)?b{,2}$", s) ASSERT(STRLEN(s) < 4))", {" ", " (.b"}, {" (.bb", " bbb"});
    expect_inputs(R"(SET(p = "(ab){2}+") REGEX(p))", {"abab", "abababab"}, {"ababab"});
}

TEST(Checktestdata, RegularExpressionsTakeLongTextsAndLargeCounts) {
    const std::string letters(1'000'000, 'a');
    expect_inputs(R"(REGEX("-?[a-c][a-z]{1,999999}"))", {letters}, {"a", letters + "a"});
    expect_inputs(R"(REGEX("(a|aa)*(a*)*b"))", {letters + "b"}, {letters});
    expect_inputs(R"(REGEX("b(a|c){1001,1500}"))", {"b" + letters.substr(0, 1001), "b" + letters.substr(0, 1500)},
                  {"b" + letters.substr(0, 1000), "b" + letters.substr(0, 1501)});
}

TEST(Checktestdata, InvalidInputIsReportedWithBothPositions) {
    const char* script =
        "REPI(i, 2)\n  INT(1, 9, a[i]) SPACE INT(1, 9, b) NEWLINE\n  ASSERT(a[i] < b)\nEND\nASSERT(UNIQUE(a))";
    EXPECT_EQ(run_ctd(script, "1 2\n3 10\n"),
              "invalid 2: line 2, column 3: expected an integer from 1 to 9, but found \"10\"");
    EXPECT_EQ(run_ctd(script, "1 2\r\n"),
              "invalid 2: line 1, column 4: expected the end of the line, but found a Windows line ending (CR LF)");
    EXPECT_EQ(run_ctd(script, "1 2\n4 3\n"),
              "invalid 3: line 2, column 3: ASSERT(a[i] < b) fails, since a[1] = 4, b = 3");
    EXPECT_EQ(run_ctd(script, "1 2\n1 3\n"),
              "invalid 5: line 2, column 3: ASSERT(UNIQUE(a)) fails, since 1 is at both a[0] and a[1]");
    EXPECT_EQ(run_ctd("STRING(\"a\\nbc\")", "a\nb\x1b"),
              "invalid 1: line 2, column 1: expected \"bc\", but found \"b\\x1b\"");
}

TEST(Checktestdata, ASyntaxErrorHasItsLineEvenWhereItWouldNotRun) {
    expect_script_errors({{"SPACE\n# note\nNEWLIN", "3: there is no command NEWLIN here; did you mean 'NEWLINE'?"},
                          {"STRING(\"\n\")\nINT(1 2)", "3: expected ',', but found '2'"},
                          {"\nREP(2)\nSPACE\n", "2: REP(2) has no END"},
                          {"SPACE\nEND", "2: this END has no REP"},
                          {"REP(1)\nELSE END", "2: expected 'END', but found 'ELSE'"},
                          {"REP(2, REP(2)) END END", "a simple command as the separator"},
                          {"\nSTRING(\"a)\n\n", "2: this string has no closing quote"},
                          {"STRING(\"\\400\")", "at most \\377"},
                          {"INT(1, max_n)", "only small letters and digits"},
                          {"INT(1, {{n}})", "no such constant"},
                          {"INT(1, 010)", "without the zero"},
                          {"ASSERT(1)", "expected a comparison"},
                          {"SET(a = (1 < 2))", "found a test"},
                          {"IF(1 == 2)\nREGEX(\"[a\") END", "2: in the regular expression \"[a\", a ] is missing"},
                          {std::string("\xFF\xFE"
                                       "E\0O\0F\0",
                                       8),
                           "UTF-16"}});
    for (const char* pattern :
         {"(a", "a)", "*a", "a{2", "a{3,2}", "a{x}", "a{}", "[z-a]", "[[:word:]]", "\\d", "a\\\\"})
        expect_script_errors({{fmt::format("REGEX(\"{}\")", pattern), "in the regular expression"}});
}

TEST(Checktestdata, ACommandThatCannotBeCarriedOutIsAnErrorInTheScript) {
    expect_script_errors({{"REP(1)\nINT(1, a[2, 3]) END", "2: the variable a[2,3] has no value"},
                          {"ASSERT(UNIQUE(a))", "no command gives the variable a a value"},
                          {"SET(a = 1 / 0.0)", "division by zero"},
                          {"SET(a = 1 % 0)", "division by zero"},
                          {"SET(a = 1.5 % 2)", "two integers"},
                          {"SET(a = 2^-1)", "an exponent must be"},
                          {"SET(a = -\"b\")", "a string is not a number"},
                          {"ASSERT(1 == \"1\")", "cannot compare"},
                          {"INT(1, 1e3)", "expected an integer, but the script gives 1000.0"},
                          {"FLOATP(0, 1, 2, 1)", "decimals cannot be from 2 to 1"},
                          {"REP(-1) END", "a count must be"},
                          {"REP(2^32) END", "a count must be"}});
}

TEST(Checktestdata, RefusesWhatIsPastItsLimits) {
    EXPECT_EQ(run_ctd(repeated_text("REP(1)", 200) + repeated_text("END ", 200)), "valid");
    EXPECT_EQ(run_ctd("ASSERT(0" + repeated_text("+1", 5000) + " == 5000" + repeated_text("&&ISEOF", 5000) + ")"),
              "valid");
    for (const char* opening : {"(", "-", "!", "a[", "STRLEN(", "2^-"})
        expect_script_errors({{"ASSERT(" + repeated_text(opening, 1000), "nested more than 200 deep"}});
    expect_script_errors({{repeated_text("IF(ISEOF)", 201), "nested more than 200 deep"},
                          {"REGEX(\"" + repeated_text("(", 1000) + "\")", "nested more than 200 deep"},
                          {"REGEX(\"((a{999}){999}){999}\")", "more than 100000 parts"},
                          {"SET(a = 9^99999999999)", "at most 2000000 digits"},
                          {"SET(a = 0.1^99999999999)", "at most 2000000 digits"},
                          {"SET(a = 1e99999999999999999999)", "at most 2000000 digits"},
                          {std::string(max_script_size + 1, ' '), "at most 1 MiB"}});
    expect_inputs("FLOAT(0, 1)", {}, {"1e-99999999999", "0." + std::string(2'000'000, '1')});
}

TEST(Checktestdata, AScriptFromWindowsMeansTheSame) {
    expect_inputs("\xEF\xBB\xBF# two lines\r\nSTRING(\"a\r\nb\\\r\n\")\r\nNEWLINE", {"a\nb\n"}, {"a\r\nb\n"});
}

}  // namespace
}  // namespace xorjudge::checktestdata
