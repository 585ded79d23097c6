// Loops over each range with vector instructions, on 16-bit values. It runs all operations on one block of lamps before
// the next, so that the block stays in the processor's cache. O(nq), which is enough only for subtask 1.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

struct Operation {
    int kind = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::uint16_t mask = 0;
    std::uint64_t sum = 0;
};

// Adds 64 rows of lamps at a time, whose sums fit in 16 bits.
std::uint32_t sum_of(const std::uint16_t* lamps, std::size_t count) {
    constexpr std::size_t rows = 64;
    constexpr std::size_t columns = 16;
    std::uint32_t total = 0;
    for (; count >= rows * columns; count -= rows * columns, lamps += rows * columns) {
        std::uint16_t sums[columns] = {};
        for (std::size_t row = 0; row < rows; ++row) {
#pragma GCC unroll 1
            for (std::size_t column = 0; column < columns; ++column) sums[column] += lamps[row * columns + column];
        }
        for (const std::uint16_t sum : sums) total += sum;
    }
    for (std::size_t lamp = 0; lamp < count; ++lamp) total += lamps[lamp];
    return total;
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

    constexpr std::size_t block = 8192;
    for (std::size_t first = 0; first < count; first += block) {
        for (Operation& operation : operations) {
            const std::size_t begin = std::max(operation.begin, first);
            const std::size_t end = std::min(operation.end, first + block);
            const std::uint16_t mask = operation.mask;
            if (begin >= end) continue;
            if (operation.kind == 2) {
                operation.sum += sum_of(&lamps[begin], end - begin);
            } else if (mask != 0) {
                for (std::size_t lamp = begin; lamp < end; ++lamp) lamps[lamp] ^= mask;
            }
        }
    }
    for (const Operation& operation : operations) {
        if (operation.kind == 2) std::cout << operation.sum << '\n';
    }
}
