// Recurrences over GF(2) against a search through all taps, and against running a register step by step.
#include "solutions/berlekamp_massey.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "generators/random.hpp"

namespace xorjudge {
namespace {

using RegisterBits = std::vector<bool>;

RegisterBits register_bits_of(std::uint64_t word, std::size_t count) {
    RegisterBits bits;
    for (std::size_t place = 0; place < count; ++place) bits.push_back((word >> place & 1) != 0);
    return bits;
}

RegisterBits random_register_bits(setter::Random& random, std::size_t count) {
    RegisterBits bits;
    while (bits.size() < count) bits.push_back(random.chance(1, 2));
    return bits;
}

RegisterBits run_register(const RegisterBits& taps, RegisterBits bits, std::size_t count) {
    bits.resize(taps.size());
    while (bits.size() < count) {
        bool next = false;
        for (std::size_t tap = 0; tap < taps.size(); ++tap) next ^= taps[tap] && bits[bits.size() - 1 - tap];
        bits.push_back(next);
    }
    return bits;
}

std::size_t shortest_register_by_search(const RegisterBits& bits) {
    for (std::size_t length = 0;; ++length) {
        for (std::uint64_t taps = 0; taps >> length == 0; ++taps) {
            if (run_register(register_bits_of(taps, length), bits, bits.size()) == bits) return length;
        }
    }
}

TEST(BerlekampMassey, FindsAShortestRecurrenceOfEveryShortSequence) {
    for (std::size_t count = 0; count <= 9; ++count) {
        for (std::uint64_t word = 0; word >> count == 0; ++word) {
            const RegisterBits bits = register_bits_of(word, count);
            const RegisterBits taps = shortest_recurrence(bits);
            ASSERT_EQ(taps.size(), shortest_register_by_search(bits)) << word;
            ASSERT_EQ(run_register(taps, bits, count), bits) << word;
        }
    }
}

TEST(BerlekampMassey, TwiceARegistersLengthPredictsTheRest) {
    setter::Random random(1);
    for (const std::size_t length : {1U, 31U, 32U, 33U, 63U, 64U, 65U, 127U, 128U, 129U, 200U}) {
        const RegisterBits hidden = random_register_bits(random, length);
        const RegisterBits start = random_register_bits(random, length);
        const RegisterBits seen = run_register(hidden, start, 2 * length);
        const RegisterBits taps = shortest_recurrence(seen);
        EXPECT_LE(taps.size(), length);
        EXPECT_EQ(run_register(taps, seen, 5 * length), run_register(hidden, start, 5 * length)) << length;
    }
}

TEST(BerlekampMassey, ALateFirstOneNeedsTheWholeLength) {
    for (const std::size_t length : {63U, 64U, 65U, 128U}) {
        RegisterBits bits(length);
        bits.back() = true;
        EXPECT_EQ(shortest_recurrence(bits).size(), length);
    }
}

TEST(RecurrenceBits, AgreesWithRunningTheRegister) {
    setter::Random random(2);
    for (const std::size_t length : {0U, 1U, 2U, 3U, 5U, 32U, 63U, 64U, 65U, 128U, 130U}) {
        const RegisterBits taps = random_register_bits(random, length);
        const RegisterBits start = random_register_bits(random, length);
        const RegisterBits all = run_register(taps, start, 600);
        for (const int first : {0, 1, 2, 63, 64, 129, 255, 256, 590}) {
            EXPECT_EQ(recurrence_bits(taps, start, static_cast<std::uint64_t>(first), 10),
                      RegisterBits(all.begin() + first, all.begin() + first + 10))
                << length << ' ' << first;
        }
    }
}

TEST(RecurrenceBits, ReachesTheLargestIndex) {
    // The bits 0, 1, 1 repeat, and 2^64 - 1 is a multiple of 3.
    EXPECT_EQ(recurrence_bits({true, true}, {false, true}, UINT64_MAX, 4), (RegisterBits{false, true, true, false}));
}

}  // namespace
}  // namespace xorjudge
