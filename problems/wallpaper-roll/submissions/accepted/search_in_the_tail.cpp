// Searches for the pattern in itself without its first m letters, with the Knuth-Morris-Pratt algorithm. Each drum is
// the length so far minus the current match. O(n).
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t length = 0;
    std::size_t smallest = 0;
    std::string pattern;
    std::cin >> length >> smallest >> pattern;

    // borders[i] is the longest proper prefix of the first i letters that is also their suffix.
    std::vector<std::size_t> borders(length + 1);
    const auto extended = [&](std::size_t matched, char letter) {
        while (matched > 0 && pattern[matched] != letter) matched = borders[matched];
        return pattern[matched] == letter ? matched + 1 : 0;
    };
    for (std::size_t place = 1; place < length; ++place) borders[place + 1] = extended(borders[place], pattern[place]);

    std::uint64_t total = std::uint64_t{smallest} * smallest;
    std::size_t match = 0;
    for (std::size_t place = smallest; place < length; ++place) {
        match = extended(match, pattern[place]);
        total += place + 1 - match;
    }
    std::cout << total << '\n';
}
