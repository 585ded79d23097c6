// The XORs of an array's prefixes. The XOR of the range [begin, end) is prefixes[begin] ^ prefixes[end].
// Any 64-bit values, and fewer than 2^32 of them. The array may be empty. O(n) memory.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace xorjudge {

/// The n + 1 prefixes, from the empty one to the whole array. O(n) time.
inline std::vector<std::uint64_t> prefix_xors(std::span<const std::uint64_t> values) {
    std::vector<std::uint64_t> prefixes{0};
    prefixes.reserve(values.size() + 1);
    for (const std::uint64_t value : values) prefixes.push_back(prefixes.back() ^ value);
    return prefixes;
}

/// How many non-empty ranges have the XOR `target`. O(n log n) time on every input, which no hash table can promise.
inline std::uint64_t count_ranges_with_xor(std::span<const std::uint64_t> values, std::uint64_t target) {
    // A range is an unordered pair of prefixes, so sorting them loses nothing.
    std::vector<std::uint64_t> prefixes = prefix_xors(values);
    std::sort(prefixes.begin(), prefixes.end());
    std::uint64_t ranges = 0;
    for (auto prefix = prefixes.begin(); prefix != prefixes.end(); ++prefix) {
        const auto [first, last] = std::equal_range(prefixes.begin(), prefix, *prefix ^ target);
        ranges += static_cast<std::uint64_t>(last - first);
    }
    return ranges;
}

}  // namespace xorjudge
