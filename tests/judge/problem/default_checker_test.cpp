#include "problem/default_checker.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <clocale>
#include <regex>

#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

using namespace std::string_literals;

std::optional<Difference> compare(const std::string& answer, const std::string& output, const std::string& flags = {}) {
    return compare_output(Content::from_string(answer), Content::from_string(output),
                          parse_checker_flags(split_words(flags), {}));
}

bool accepts(const std::string& answer, const std::string& output, const std::string& flags = {}) {
    return !compare(answer, output, flags);
}

constexpr const char* tolerant = "float_tolerance 1e-6";

TEST(DefaultChecker, NanAndInfAreWords) {
    EXPECT_FALSE(accepts("1.5", "nan", tolerant));
    EXPECT_FALSE(accepts("inf", "0", tolerant));
    EXPECT_TRUE(accepts("inf", "INF", tolerant));
    EXPECT_FALSE(accepts("inf", "infinity", tolerant));
    EXPECT_FALSE(accepts("1e999", "5", tolerant));
    EXPECT_FALSE(accepts("5", "1e999", tolerant));
    EXPECT_TRUE(accepts("0", "-1e-999", tolerant));
}

TEST(DefaultChecker, NumbersFollowTheFormatsGrammarInAnyLocale) {
    for (const char* locale : {"de_DE.UTF-8", "C"}) {
        std::setlocale(LC_NUMERIC, locale);
        for (const char* wrong : {"0x10", "16abc", "16,0", "+-16", "16e", "."})
            EXPECT_FALSE(accepts("16", wrong, tolerant)) << wrong;
        for (const char* right : {"1.6e+01", "+16", "16.", ".16E2", "016.0000001"})
            EXPECT_TRUE(accepts("16", right, tolerant)) << right;
    }
    EXPECT_FALSE(accepts("16", "16.0")) << "without a tolerance numbers are words";
}

RC_GTEST_PROP(DefaultChecker, ParsesExactlyTheGrammar, ()) {
    const auto text = *rc::gen::resize(5, rc::gen::container<std::string>(rc::gen::elementOf("0011..eE+-xn"s)));
    static const std::regex grammar(R"([+-]?([0-9]*\.[0-9]+|[0-9]+\.?)([eE][+-]?[0-9]+)?)");
    RC_ASSERT(parse_float(text).has_value() == std::regex_match(text, grammar));
}

TEST(DefaultChecker, EitherToleranceIsEnough) {
    EXPECT_TRUE(accepts("1000", "1001", "float_relative_tolerance 0.01"));
    EXPECT_FALSE(accepts("1000", "1001", "float_absolute_tolerance 0.01"));
    EXPECT_FALSE(accepts("0", "0.001", "float_relative_tolerance 0.01"));
    EXPECT_TRUE(accepts("0 -1000", "0.001 -1001", "float_tolerance 0.01"));
    EXPECT_FALSE(accepts("1", "2", "float_relative_tolerance 0.5")) << "relative to the answer, not to the output";
}

TEST(DefaultChecker, TokensMustMatchInNumberButNotInSpacingOrCase) {
    for (const char* wrong : {"12", "1", "1 2 3", ""}) EXPECT_FALSE(accepts("1 2\n", wrong)) << wrong;
    for (const char* right : {"1 2\r\n", "1 2  \n\n", "1 2", "\t1\v\f2"}) EXPECT_TRUE(accepts("1 2\n", right)) << right;
    EXPECT_TRUE(accepts("Yes", "yES"));
    EXPECT_FALSE(accepts("Yes", "yES", "case_sensitive"));
    EXPECT_TRUE(accepts("\xEF\xBB\xBFyes\r\n", "yes\n"));
}

TEST(DefaultChecker, SpacingCanBeMadeToMatter) {
    for (const char* wrong : {"a b", "a  b\n", "a\tb\n", " a b\n", "a b\r\n", "a b\n\n"})
        EXPECT_FALSE(accepts("a b\n", wrong, "space_change_sensitive")) << wrong;
    EXPECT_TRUE(accepts("a 1\n", "A 1.0\n", "space_change_sensitive float_tolerance 0"));
}

RC_GTEST_PROP(DefaultChecker, WithLineSensitiveAgreesWithComparingTheWordsOfEachLine, ()) {
    const auto text = rc::gen::resize(6, rc::gen::container<std::string>(rc::gen::elementOf("aa \r\n\n"s)));
    const auto lines = [](const std::string& whole) {
        std::vector<Strings> words;
        for (const std::string& line : split(whole, '\n')) words.push_back(split_words(line));
        while (!words.empty() && words.back().empty()) words.pop_back();
        return words;
    };
    const std::string answer = *text;
    const std::string output = *text;
    RC_ASSERT(accepts(answer, output, "line_sensitive") == (lines(answer) == lines(output)));
}

TEST(DefaultChecker, LineBreaksCanBeMadeToMatter) {
    for (const char* wrong : {"1 2 3\n", "1\n2\n3\n", "\n1 2\n3\n", "1 2\n\n3\n"})
        EXPECT_FALSE(accepts("1 2\n3\n", wrong, "line_sensitive")) << wrong;
    for (const char* right : {" 1\t2 \r\n3", "1 2\n3\n \n\n"})
        EXPECT_TRUE(accepts("1 2\n3\n", right, "line_sensitive")) << right;
}

RC_GTEST_PROP(DefaultChecker, AgreesWithComparingListsOfWords, ()) {
    const auto text = rc::gen::resize(5, rc::gen::container<std::string>(rc::gen::elementOf("aAb \n"s)));
    const std::string answer = *text;
    const std::string output = *text;
    RC_ASSERT(accepts(answer, output) == (split_words(lowercase(answer)) == split_words(lowercase(output))));
    RC_ASSERT(accepts(answer, output, "space_change_sensitive") == (lowercase(answer) == lowercase(output)));
}

TEST(DefaultChecker, ShowsTheLineAndEscapesBytes) {
    EXPECT_EQ(compare("5\n", "5\0\0"s)->message, R"(line 1: expected '5', got '5\x00\x00')");
    EXPECT_EQ(compare("1\n2\n", "1\n")->message, "line 2: expected '2', got the end of the output");
    const Excerpt got = compare("a\nb c d\n", "a\n\nb x d\ne")->got;
    EXPECT_EQ(got.line, 3U);
    EXPECT_EQ(got.before + "[" + got.focus + "]" + got.after, "b [x] d");
}

TEST(DefaultChecker, AHugeTokenGivesAShortWindowAtTheDifference) {
    const TestFolder files;
    std::string token(mib(10).count, '7');
    const Content answer = Content::from_file(files.write("answer", token));
    token[token.size() / 2] = '8';
    for (const char* flags : {"", tolerant}) {
        const auto difference =
            compare_output(answer, Content::from_string(token), parse_checker_flags(split_words(flags), {}));
        ASSERT_TRUE(difference);
        EXPECT_THAT(difference->got.focus, ::testing::HasSubstr("77877"));
        EXPECT_LT(difference->message.size(), 200U);
    }
}

TEST(DefaultChecker, RefusesFlagsThatItDoesNotUnderstand) {
    for (const char* flags : {"float_tolerence 1", "float_tolerance", "float_tolerance nan", "float_tolerance -1",
                              "float_tolerance 1 float_absolute_tolerance 1"}) {
        EXPECT_THROW(parse_checker_flags(split_words(flags), {}), BadInput) << flags;
    }
}

}  // namespace
}  // namespace xorjudge::testing
