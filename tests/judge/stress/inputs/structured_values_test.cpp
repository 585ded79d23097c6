// The structured values that `stress` and `audit` put into inputs.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <unordered_set>

#include "stress/inputs/tokens.hpp"
#include "stress/inputs/value_lists.hpp"

namespace xorjudge::testing {
namespace {

stress::Values drawn_values(stress::ValueShape shape, std::size_t count, stress::ValueRange range,
                            std::size_t seed = 0) {
    stress::Rng rng(1, seed);
    return stress::draw_values(shape, count, range, rng);
}

std::string reshaped_input(const std::string& input, std::size_t seed) {
    stress::Rng rng(1, seed);
    return stress::reshape_values(input, stress::ValueShape::small_span, rng).value_or("");
}

TEST(StructuredValues, StayInTheirRangeOrAreNotDrawn) {
    const std::vector<stress::ValueRange> ranges{
        {0, 0}, {1, 2}, {7, 1000}, {0, UINT64_MAX}, {UINT64_MAX - 9, UINT64_MAX}};
    for (const stress::ValueShape shape : stress::all_value_shapes) {
        for (std::size_t seed = 0; seed < 100; ++seed) {
            const stress::ValueRange range = ranges[seed % ranges.size()];
            const stress::Values values = drawn_values(shape, 50, range, seed);
            if (values.empty()) continue;
            EXPECT_EQ(values.size(), 50U);
            EXPECT_GE(std::ranges::min(values), range.low);
            EXPECT_LE(std::ranges::max(values), range.high);
        }
    }
}

TEST(StructuredValues, KeepSomeBitClearOrSet) {
    std::set<bool> has_set_bit;
    for (std::size_t seed = 0; seed < 30; ++seed) {
        std::uint64_t in_all = UINT32_MAX;
        std::uint64_t in_any = 0;
        for (const std::uint64_t value : drawn_values(stress::ValueShape::fixed_bits, 200, {0, UINT32_MAX}, seed)) {
            in_all &= value;
            in_any |= value;
        }
        EXPECT_NE(in_any & ~in_all, UINT32_MAX);
        has_set_bit.insert(in_all != 0);
    }
    EXPECT_EQ(has_set_bit.size(), 2U);
}

TEST(StructuredValues, LieCloseTogether) {
    const stress::Values span = drawn_values(stress::ValueShape::small_span, 100, {0, UINT32_MAX});
    EXPECT_LE(std::ranges::max(span) - std::ranges::min(span), 802U);
    std::set<std::uint64_t> occupied;  // of 1,024 equal parts of the range
    for (const std::uint64_t value : drawn_values(stress::ValueShape::clusters, 5000, {0, UINT32_MAX}))
        occupied.insert(value >> 22);
    EXPECT_THAT(occupied.size(), ::testing::AllOf(::testing::Ge(2U), ::testing::Le(320U)));
}

TEST(StructuredValues, ShareOneBucketOfAnUnorderedSet) {
    for (const auto& [high, keys] : {std::pair{1'000'000'000U, 2000U}, {1'000'000U, 901U}}) {
        std::unordered_set<std::uint64_t> table;
        for (const std::uint64_t value : drawn_values(stress::ValueShape::unordered_map_collisions, 2000, {1, high}))
            table.insert(value);
        EXPECT_EQ(table.size(), keys);
        EXPECT_EQ(table.bucket_size(table.bucket(1)), keys);
    }
    EXPECT_THAT(drawn_values(stress::ValueShape::unordered_map_collisions, 2000, {1, 100}), ::testing::IsEmpty());
}

TEST(StructuredValues, FillTheSlotsThatADictVisitsForTheCommonestKey) {
    const stress::Values values = drawn_values(stress::ValueShape::dict_collisions, 3000, {1, 1'000'000});
    constexpr std::uint64_t slots = 4096;
    const std::set<std::uint64_t> keys(values.begin(), values.end());
    EXPECT_THAT(keys.size(), ::testing::AllOf(::testing::Gt(slots / 3), ::testing::Lt(2 * slots / 3)));
    EXPECT_EQ(values.front() % slots, 1U);
    EXPECT_GT(std::ranges::count(values, 1U), 1500);
    for (std::uint64_t slot : {6U, 7U}) {
        for (int step = 0; step < 500; ++step, slot = (5 * slot + 1) % slots) ASSERT_TRUE(keys.contains(slot)) << slot;
    }
}

TEST(StructuredValues, ReplaceAListAndKeepItsCountAndItsOrder) {
    const std::string input = "6 2\n10 2000 30000 400000 5000000 60000000\nfind 7\n";
    EXPECT_EQ(stress::longest_value_list(input), 6U);
    for (std::size_t seed = 0; seed < 20; ++seed) {
        const std::string text = reshaped_input(input, seed);
        EXPECT_THAT(text, ::testing::MatchesRegex("6 2\n([0-9]+ ){5}[0-9]+\nfind 7\n"));
        const stress::TokenizedInput tokens(text);
        stress::Values values;
        for (const std::string_view token : tokens.line(1))
            values.push_back(stress::parse_unsigned_token(token).value());
        EXPECT_TRUE(std::ranges::is_sorted(values)) << text;
        EXPECT_LT(values.back() - values.front(), 60U) << text;
    }
}

TEST(StructuredValues, ReplaceAColumnButNeedAList) {
    const std::string input = "5\nadd 900000\nadd 100\nask 70000\nadd 3000\nask 500000\n";
    const std::string text = reshaped_input(input, 0);
    EXPECT_NE(text, input);
    EXPECT_THAT(text, ::testing::MatchesRegex("5\n((add|ask) [0-9]+\n){5}"));
    EXPECT_EQ(reshaped_input("12 10\n", 0), "");
    EXPECT_EQ(reshaped_input("", 0), "");
}

}  // namespace
}  // namespace xorjudge::testing
