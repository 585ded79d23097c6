// Wrong: the pairs times the bit's worth passes 2^64 before it is reduced.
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
        std::uint64_t ones = 0;
        for (const std::uint64_t address : addresses) ones += (address >> bit & 1) != 0;
        const std::uint64_t pairs = ones * (count - ones);
        total = (total + (pairs << bit) % modulus) % modulus;
    }
    std::cout << total << '\n';
}
