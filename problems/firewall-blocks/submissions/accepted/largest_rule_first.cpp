// Covers each gap from the left, with the largest power of two that fits and is at most the start's lowest set bit.
// O(n w).
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

struct Rule {
    std::uint64_t start = 0;
    std::uint64_t size = 0;
};

// Adds the rules for the addresses from start to end - 1.
void cover(std::uint64_t start, std::uint64_t end, std::vector<Rule>& rules) {
    while (start < end) {
        std::uint64_t size = std::bit_floor(end - start);
        if (start != 0) size = std::min(size, start & -start);
        rules.push_back({start, size});
        start += size;
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int bits = 0;
    int count = 0;
    std::cin >> bits >> count;
    std::vector<Rule> rules;
    std::uint64_t start = 0;
    for (int index = 0; index < count; ++index) {
        std::uint64_t trusted = 0;
        std::cin >> trusted;
        cover(start, trusted, rules);
        start = trusted + 1;
    }
    cover(start, std::uint64_t{1} << bits, rules);
    std::cout << rules.size() << '\n';
    for (const Rule& rule : rules) std::cout << rule.start << ' ' << rule.size << '\n';
}
