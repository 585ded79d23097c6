// Lists every score within reach, card by card. It gives up when that has taken too many steps.
#include <cstdint>
#include <iostream>
#include <set>
#include <vector>

constexpr std::size_t most_steps = 1 << 18;

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> cards(count);
    for (std::uint64_t& card : cards) std::cin >> card;
    std::set<std::uint64_t> scores{0};
    std::size_t steps = 0;
    for (const std::uint64_t card : cards) {
        steps += scores.size();
        if (steps > most_steps) {
            std::cerr << "too many steps\n";
            return 1;
        }
        for (const std::uint64_t score : std::vector(scores.begin(), scores.end())) scores.insert(score ^ card);
    }
    std::cout << *scores.rbegin() << '\n';
}
