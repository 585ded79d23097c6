// Wrong: the number of pairs is a product of two 32-bit counts, and wraps before it is widened.
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint64_t modulus = {{modulus}};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::uint32_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> addresses(count);
    for (std::uint64_t& address : addresses) std::cin >> address;
    std::uint64_t total = 0;
    for (int bit = 0; bit < 60; ++bit) {
        std::uint32_t ones = 0;
        for (const std::uint64_t address : addresses) ones += (address >> bit & 1) != 0;
        const std::uint64_t pairs = ones * (count - ones) % modulus;
        total = (total + (std::uint64_t{1} << bit) % modulus * pairs) % modulus;
    }
    std::cout << total << '\n';
}
