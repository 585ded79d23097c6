// Wrong: compares only n / 64 words when n is at least 64, and so misses a common friend in the last, partly used word.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t members = 0;
    std::cin >> members;
    std::vector<std::vector<std::uint64_t>> rows(members);
    for (auto& row : rows) {
        std::string digits;
        std::cin >> digits;
        digits.insert(0, 16 - digits.size() % 16, '0');
        for (std::size_t end = digits.size(); end > 0; end -= 16)
            row.push_back(std::stoull(digits.substr(end - 16, 16), nullptr, 16));
    }
    const std::size_t words = std::max<std::size_t>(1, members / 64);
    std::vector<int> fragile(members);
    for (std::size_t member = 0; member < members; ++member) {
        for (std::size_t other = 0; other < member; ++other) {
            if ((rows[member][other / 64] >> (other % 64) & 1) == 0) continue;
            std::uint64_t common = 0;
            for (std::size_t word = 0; word < words; ++word) common |= rows[member][word] & rows[other][word];
            if (common != 0) continue;
            ++fragile[member];
            ++fragile[other];
        }
    }
    for (const int count : fragile) std::cout << count << ' ';
    std::cout << '\n';
}
