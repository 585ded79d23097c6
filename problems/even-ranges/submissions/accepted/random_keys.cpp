// Gives each pattern a random 64-bit key, and counts the ranges whose keys XOR to 0. O(n log n).
// The chance that any range is counted by mistake is below n^2 / 2^64.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <random>
#include <vector>

#include "solutions/prefix_xor.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> socks(count);
    for (std::uint64_t& sock : socks) std::cin >> sock;

    std::vector<std::uint64_t> patterns = socks;
    std::sort(patterns.begin(), patterns.end());
    std::mt19937_64 random(std::random_device{}());
    std::vector<std::uint64_t> keys(count);
    for (std::uint64_t& key : keys) key = random();
    for (std::uint64_t& sock : socks) {
        const auto first_equal = std::lower_bound(patterns.begin(), patterns.end(), sock);
        sock = keys[static_cast<std::size_t>(first_equal - patterns.begin())];
    }
    std::cout << xorjudge::count_ranges_with_xor(socks, 0) << '\n';
}
