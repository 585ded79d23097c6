// Adds up the formula as it stands. O(n^2) for n = 2^k.
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint64_t modulus = 998244353;

int main() {
    std::ios::sync_with_stdio(false);
    int bits = 0;
    std::cin >> bits;
    std::vector<std::uint64_t> brass(std::size_t{1} << bits);
    std::vector<std::uint64_t> steel(brass.size());
    for (std::uint64_t& count : brass) std::cin >> count;
    for (std::uint64_t& count : steel) std::cin >> count;
    for (std::size_t lock = 0; lock < brass.size(); ++lock) {
        std::uint64_t ways = 0;
        for (std::size_t x = 0; x < brass.size(); ++x) ways += brass[x] * steel[x ^ lock] % modulus;
        std::cout << ways % modulus << (lock + 1 < brass.size() ? ' ' : '\n');
    }
}
