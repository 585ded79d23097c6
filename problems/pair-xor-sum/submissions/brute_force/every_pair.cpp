// Adds the pairs one at a time. O(n^2).
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint64_t modulus = {{modulus}};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> addresses(count);
    for (std::uint64_t& address : addresses) std::cin >> address;
    std::uint64_t total = 0;
    for (std::size_t second = 0; second < count; ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            total = (total + (addresses[first] ^ addresses[second])) % modulus;
        }
    }
    std::cout << total << '\n';
}
