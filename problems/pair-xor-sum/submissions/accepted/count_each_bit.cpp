// A bit that `ones` addresses have is set in the XOR of ones * (n - ones) pairs. O(n) for each of the 60 bits.
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint64_t modulus = {{modulus}};
constexpr std::uint64_t highest = {{max_value}};
constexpr auto bits = static_cast<int>(std::bit_width(highest));

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> addresses(count);
    for (std::uint64_t& address : addresses) std::cin >> address;
    std::uint64_t total = 0;
    for (int bit = 0; bit < bits; ++bit) {
        std::uint64_t ones = 0;
        for (const std::uint64_t address : addresses) ones += address >> bit & 1;
        const std::uint64_t pairs = ones * (count - ones) % modulus;
        const std::uint64_t worth = (std::uint64_t{1} << bit) % modulus;
        total = (total + pairs * worth) % modulus;
    }
    std::cout << total << '\n';
}
