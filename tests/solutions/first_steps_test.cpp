// Each algorithm of the first track against a naive implementation, on every small input and on seeded wide ones.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

#include "generators/random.hpp"
#include "generators/sequences.hpp"
#include "solutions/add_without_plus.hpp"
#include "solutions/lonely_integer.hpp"
#include "solutions/nim.hpp"
#include "solutions/xor_swap.hpp"

namespace xorjudge {
namespace {

using Words = std::vector<std::uint64_t>;

std::uint64_t lonely_by_counting(const Words& values) {
    return *std::find_if(values.begin(), values.end(),
                         [&](std::uint64_t value) { return std::count(values.begin(), values.end(), value) == 1; });
}

int rounds_bit_by_bit(std::int32_t left, std::int32_t right) {
    using Bits = std::array<int, 32>;
    Bits sum{};
    Bits carries{};
    for (std::size_t place = 0; place < 32; ++place) {
        sum[place] = left >> place & 1;
        carries[place] = right >> place & 1;
    }
    int rounds = 0;
    for (; carries != Bits{}; ++rounds) {
        int carried = 0;
        for (std::size_t place = 0; place < 32; ++place) {
            const int total = sum[place] + carries[place];
            sum[place] = total % 2;
            carries[place] = std::exchange(carried, total / 2);
        }
    }
    return rounds;
}

void expect_adds_like_its_twin(std::int32_t left, std::int32_t right) {
    const CarryAddition found = add_without_plus(left, right);
    EXPECT_EQ(found.sum, static_cast<std::int32_t>(std::int64_t{left} + right)) << left << " + " << right;
    EXPECT_EQ(found.rounds, rounds_bit_by_bit(left, right)) << left << " + " << right;
}

bool wins_by_search(const Words& piles, std::map<Words, bool>& known) {
    if (const auto found = known.find(piles); found != known.end()) return found->second;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
        for (Words next = piles; next[pile] > 0;) {
            --next[pile];
            if (!wins_by_search(next, known)) return known[piles] = true;
        }
    }
    return known[piles] = false;
}

TEST(LonelyInteger, AgreesWithCountingOnNarrowAndFullWidthValues) {
    setter::Random random(1);
    for (std::size_t pairs = 0; pairs <= 60; ++pairs) {
        for (const std::uint64_t high : {std::uint64_t{pairs}, UINT64_MAX}) {
            Words values = setter::distinct_values<std::uint64_t>(random, pairs + 1, 0, high);
            for (std::size_t paired = 0; paired < pairs; ++paired) values.push_back(values[paired]);
            setter::shuffle(random, values);
            EXPECT_EQ(lonely_integer(values), lonely_by_counting(values));
        }
    }
}

TEST(XorSwap, ExchangesEveryPairOfBytes) {
    for (int first = INT8_MIN; first <= INT8_MAX; ++first) {
        for (int second = INT8_MIN; second <= INT8_MAX; ++second) {
            auto left = static_cast<std::int8_t>(first);
            auto right = static_cast<std::int8_t>(second);
            xor_swap(left, right);
            ASSERT_TRUE(left == second && right == first) << first << ", " << second;
        }
    }
}

TEST(XorSwap, AgreesWithATemporaryEvenWhenBothSidesAreOneObject) {
    setter::Random random(2);
    Words values = setter::random_array<std::uint64_t>(random, 6, 1, UINT64_MAX);
    Words expected = values;
    for (std::size_t first = 0; first < values.size(); ++first) {
        for (std::size_t second = 0; second < values.size(); ++second) {
            xor_swap(values[first], values[second]);
            std::swap(expected[first], expected[second]);
            ASSERT_EQ(values, expected);
        }
    }
}

TEST(AddWithoutPlus, TakesFromNoRoundsTo32) {
    EXPECT_EQ(add_without_plus(9, 0), (CarryAddition{9, 0}));
    EXPECT_EQ(add_without_plus(5, 7), (CarryAddition{12, 3}));
    EXPECT_EQ(add_without_plus(-1, 1), (CarryAddition{0, 32}));
    EXPECT_EQ(add_without_plus(INT32_MAX, 1), (CarryAddition{INT32_MIN, 32}));
}

TEST(AddWithoutPlus, AgreesWithABitByBitAdderNearZeroAndBothBounds) {
    std::vector<std::int32_t> values;
    for (int step = 0; step < 16; ++step)
        values.insert(values.end(), {step, -1 - step, INT32_MIN + step, INT32_MAX - step});
    for (const std::int32_t left : values) {
        for (const std::int32_t right : values) expect_adds_like_its_twin(left, right);
    }
}

TEST(AddWithoutPlus, AgreesWithABitByBitAdderAtEveryMagnitude) {
    setter::Random random(3);
    for (int round = 0; round < 3000; ++round) {
        const auto left = random.any_magnitude<std::int32_t>(INT32_MIN, INT32_MAX);
        const auto right = random.any_magnitude<std::int32_t>(INT32_MIN, INT32_MAX);
        expect_adds_like_its_twin(left, right);
    }
}

TEST(Nim, AgreesWithGameSearchOnEveryPositionOfUpToFourPilesBelowEight) {
    std::map<Words, bool> known;
    for (std::uint64_t code = 0; code < 4096; ++code) {
        Words piles;
        for (std::uint64_t digits = code; digits > 0; digits /= 8) piles.push_back(digits % 8);
        ASSERT_EQ(first_player_wins_nim(piles), wins_by_search(piles, known)) << ::testing::PrintToString(piles);
    }
}

TEST(Nim, SeesAnImbalanceInAnyOneOfThe64Bits) {
    constexpr std::uint64_t pile = 0x0123456789abcdef;
    EXPECT_FALSE(first_player_wins_nim(Words{pile, pile}));
    for (int place = 0; place < 64; ++place) {
        const std::uint64_t bit = std::uint64_t{1} << place;
        EXPECT_EQ(nim_sum(Words{pile, pile ^ bit}), bit);
        EXPECT_TRUE(first_player_wins_nim(Words{pile, pile ^ bit}));
    }
}

}  // namespace
}  // namespace xorjudge
