// The XOR of consecutive integers. Each block 4k, 4k + 1, 4k + 2, 4k + 3 cancels, so only the last block counts.
// Any unsigned 64-bit ends. O(1) time.
#pragma once

#include <cstdint>

namespace xorjudge {

/// 0 ^ 1 ^ ... ^ last.
constexpr std::uint64_t xor_up_to(std::uint64_t last) {
    switch (last % 4) {
        case 0: return last;
        case 1: return 1;
        case 2: return last + 1;
        default: return 0;
    }
}

/// first ^ (first + 1) ^ ... ^ last, where first <= last.
constexpr std::uint64_t xor_of_range(std::uint64_t first, std::uint64_t last) {
    return xor_up_to(last) ^ xor_up_to(first) ^ first;
}

}  // namespace xorjudge
