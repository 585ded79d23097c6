#include "generators/strings.hpp"

#include <cstdint>
#include <set>
#include <string>

#include "tests/generators/support.hpp"

namespace xorjudge::setter::test {
namespace {

/// Starts from "a", and replaces every letter by its image until there are `length` letters.
std::string string_by_substitution(std::size_t length, const char* image_of_a, const char* image_of_b) {
    std::string text = "a";
    while (text.size() < length) {
        std::string next;
        for (const char letter : text) next += letter == 'a' ? image_of_a : image_of_b;
        text = next;
    }
    return text.substr(0, length);
}

std::uint64_t wrapping_string_hash(std::string_view text, std::uint64_t base) {
    std::uint64_t hash = 0;
    for (const char letter : text) hash = hash * base + static_cast<std::uint64_t>(letter);
    return hash;
}

TEST(StringShapes, AnAlphabetStartsAtA) {
    EXPECT_EQ(first_letters(1), "a");
    EXPECT_EQ(first_letters(26), "abcdefghijklmnopqrstuvwxyz");
}

TEST(StringShapes, APeriodicStringCutsItsLastCopyShort) {
    const std::string copies = "abcabcabcabc";
    for (std::size_t length = 0; length <= copies.size(); ++length) {
        EXPECT_EQ(periodic_string(length, "abc"), copies.substr(0, length));
    }
}

TEST(StringShapes, FibonacciAndThueMorseFollowTheirSubstitutions) {
    for (std::size_t length = 0; length < 300; ++length) {
        ASSERT_EQ(fibonacci_string(length), string_by_substitution(length, "ab", "a"));
        ASSERT_EQ(thue_morse_string(length), string_by_substitution(length, "ab", "ba"));
    }
}

TEST(StringShapes, TheHalvesOfThueMorseCollideForOddBases) {
    const std::string text = thue_morse_string(2048);
    for (std::uint64_t base = 1; base < 300; base += 2) {
        ASSERT_EQ(wrapping_string_hash(text.substr(0, 1024), base), wrapping_string_hash(text.substr(1024), base));
    }
}

TEST(StringShapes, ShortRunsCanMakeEveryStringOfTheLength) {
    Random random(1);
    std::set<std::string> seen;
    for (int attempt = 0; attempt < 500; ++attempt) seen.insert(string_of_runs(random, 3, 2, "xy"));
    EXPECT_THAT(seen, ::testing::ElementsAre("xxx", "xxy", "xyx", "xyy", "yxx", "yxy", "yyx", "yyy"));
    EXPECT_EQ(string_of_runs(random, 0, 2, "xy"), "");
}

TEST(StringShapes, LongRunsSeldomChangeTheLetter) {
    Random random(2);
    const std::string text = string_of_runs(random, 10000, 19, first_letters(26));
    int changes = 0;
    for (std::size_t place = 1; place < text.size(); ++place) changes += text[place] != text[place - 1];
    EXPECT_NEAR(changes, 960, 100);
}

TEST(StringShapes, RefuseImpossibleRequests) {
    Random random(3);
    EXPECT_EQ(fault_of([] { first_letters(0); }), "cannot make an alphabet of 0 letters");
    EXPECT_EQ(fault_of([] { first_letters(27); }), "cannot make an alphabet of 27 letters");
    EXPECT_EQ(fault_of([] { periodic_string(1, ""); }), "cannot repeat an empty string");
    EXPECT_EQ(fault_of([&] { string_of_runs(random, 1, 0, "a"); }), "a run needs at least one letter");
    EXPECT_EQ(fault_of([&] { string_of_runs(random, 1, 1, ""); }), "cannot make a string from an empty alphabet");
    EXPECT_THAT(fault_of([] { fibonacci_string(SIZE_MAX); }), ::testing::HasSubstr("too large"));
}

}  // namespace
}  // namespace xorjudge::setter::test
