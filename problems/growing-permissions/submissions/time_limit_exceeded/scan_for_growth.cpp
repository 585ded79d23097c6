// Too slow: from each first day, searches with vector instructions for the next day that adds a permission. It stops
// when no later day can add one. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

// The first day from `day` on that gives something outside `set`. There must be one.
std::size_t next_growth(const std::vector<std::uint32_t>& given, std::size_t day, std::uint32_t set) {
    constexpr std::size_t block = 512;
    for (std::size_t step = 0; step < 32; ++step, ++day) {
        if ((given[day] & ~set) != 0) return day;
    }
    for (day -= day % 16; day + block <= given.size(); day += block) {
        std::uint32_t any = 0;
        for (std::size_t offset = 0; offset < block; ++offset) any |= given[day + offset];
        if ((any & ~set) != 0) break;
    }
    while ((given[day] & ~set) == 0) ++day;
    return day;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t days = 0;
    std::size_t permissions = 0;
    std::cin >> days >> permissions;
    std::vector<std::uint32_t> given(days);
    for (std::uint32_t& set : given) std::cin >> set;
    std::vector<std::uint64_t> by_size(permissions + 1);
    std::uint32_t reachable = 0;
    for (std::size_t first = days; first-- > 0;) {
        reachable |= given[first];
        std::size_t day = first;
        std::uint32_t set = given[first];
        while (set != reachable) {
            const std::size_t next = next_growth(given, day, set);
            by_size[std::popcount(set)] += next - day;
            day = next;
            set |= given[day];
        }
        by_size[std::popcount(set)] += days - day;
    }
    for (const std::uint64_t contracts : by_size) std::cout << contracts << ' ';
    std::cout << '\n';
}
