// Wrong: tests each size with a polynomial hash modulo 2^64, which has collisions on Thue-Morse strings.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

constexpr std::uint64_t base = 1'000'003;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t size = 0;
    std::string pattern;
    std::cin >> count >> size >> pattern;
    std::vector<std::uint64_t> hashes = {0};
    std::vector<std::uint64_t> powers = {1};
    std::uint64_t total = 0;
    for (std::size_t length = 1; length <= count; ++length) {
        hashes.push_back(hashes.back() * base + pattern[length - 1]);
        powers.push_back(powers.back() * base);
        while (size < length && hashes[length] - hashes[size] * powers[length - size] != hashes[length - size]) ++size;
        total += size;
    }
    std::cout << total << '\n';
}
