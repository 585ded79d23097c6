// Wrong: assumes that a set stops growing after 100 days.
#include <algorithm>
#include <bit>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t days = 0;
    std::size_t permissions = 0;
    std::cin >> days >> permissions;
    std::vector<unsigned> given(days);
    for (unsigned& set : given) std::cin >> set;
    std::vector<unsigned long long> by_size(permissions + 1);
    for (std::size_t first = 0; first < days; ++first) {
        const std::size_t end = std::min(days, first + 100);
        unsigned set = 0;
        for (std::size_t last = first; last < end; ++last) {
            set |= given[last];
            ++by_size[std::popcount(set)];
        }
        by_size[std::popcount(set)] += days - end;
    }
    for (const unsigned long long contracts : by_size) std::cout << contracts << ' ';
    std::cout << '\n';
}
