// Finds the set of every contract. O(n^2). It gives up when there are too many days.
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::size_t most_days = 10000;

int main() {
    std::size_t days = 0;
    std::size_t permissions = 0;
    std::cin >> days >> permissions;
    if (days > most_days) {
        std::cerr << "too many days\n";
        return 1;
    }
    std::vector<std::uint32_t> given(days);
    for (std::uint32_t& set : given) std::cin >> set;
    std::vector<std::int64_t> by_size(permissions + 1);
    for (std::size_t first = 0; first < days; ++first) {
        std::uint32_t set = 0;
        for (std::size_t last = first; last < days; ++last) {
            set |= given[last];
            ++by_size[std::popcount(set)];
        }
    }
    for (const std::int64_t contracts : by_size) std::cout << contracts << ' ';
    std::cout << '\n';
}
