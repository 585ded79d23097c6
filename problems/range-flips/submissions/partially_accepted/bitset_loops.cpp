// Too slow: loops over a bitset for each bit, with 64 lamps in a word. It runs all operations on one block of one
// bitset before the next, so that the block stays in the cache. O(nq / 64) a bit, which is enough only for subtask 1.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2,popcnt")
#endif

constexpr std::uint32_t highest = {{max_value}};
constexpr std::size_t block = 64 * 4096;

struct Operation {
    int kind = 0;
    std::uint32_t mask = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::uint64_t sum = 0;
};

// The bits of a lamp's word that belong to earlier lamps.
std::uint64_t before(std::size_t lamp) {
    return (std::uint64_t{1} << lamp % 64) - 1;
}

void flip(std::uint64_t* words, std::size_t begin, std::size_t end) {
    for (std::size_t word = begin / 64; word < end / 64; ++word) words[word] = ~words[word];
    words[begin / 64] ^= before(begin);
    words[end / 64] ^= before(end);
}

std::uint64_t count_ones(const std::uint64_t* words, std::size_t begin, std::size_t end) {
    std::uint64_t ones = std::popcount(words[end / 64] & before(end));
    for (std::size_t word = begin / 64; word < end / 64; ++word) ones += std::popcount(words[word]);
    return ones - std::popcount(words[begin / 64] & before(begin));
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t operation_count = 0;
    std::cin >> count >> operation_count;
    std::vector<std::uint16_t> lamps(count);
    for (std::uint16_t& lamp : lamps) std::cin >> lamp;
    std::vector<Operation> operations(operation_count);
    for (Operation& operation : operations) {
        std::cin >> operation.kind >> operation.begin >> operation.end;
        --operation.begin;
        if (operation.kind == 1) std::cin >> operation.mask;
    }

    for (int bit = 0; highest >> bit != 0; ++bit) {
        for (std::size_t first = 0; first < count; first += block) {
            alignas(64) std::uint64_t words[block / 64 + 1] = {};
            for (std::size_t lamp = 0; lamp < std::min(block, count - first); ++lamp) {
                words[lamp / 64] |= (std::uint64_t{lamps[first + lamp]} >> bit & 1) << lamp % 64;
            }
            for (Operation& operation : operations) {
                const std::size_t begin = std::max(operation.begin, first);
                const std::size_t end = std::min(operation.end, first + block);
                if (begin >= end) continue;
                if (operation.kind == 2) {
                    operation.sum += count_ones(words, begin - first, end - first) << bit;
                } else if ((operation.mask >> bit & 1) != 0) {
                    flip(words, begin - first, end - first);
                }
            }
        }
    }
    for (const Operation& operation : operations) {
        if (operation.kind == 2) std::cout << operation.sum << '\n';
    }
}
