// Too slow: counts each stretch that would be a record afresh, from its end backwards, and skips all starts that the
// count rules out. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    int allowed = 0;
    int threshold = 0;
    std::cin >> count >> allowed >> threshold;
    std::vector<std::uint32_t> noises(count);
    for (std::uint32_t& noise : noises) std::cin >> noise;

    std::vector<int> heard(*std::max_element(noises.begin(), noises.end()) + 1);
    std::size_t longest = 0;
    std::size_t end = 1;
    while (end <= count) {
        int annoying = 0;
        std::size_t first = end;
        while (first > 0) {
            annoying += ++heard[noises[first - 1]] == threshold;
            if (annoying > allowed) break;
            --first;
        }
        if (end - first > heard.size() / 8) {
            std::fill(heard.begin(), heard.end(), 0);
        } else {
            for (std::size_t minute = first == 0 ? 0 : first - 1; minute < end; ++minute) heard[noises[minute]] = 0;
        }
        longest = std::max(longest, end - first);
        end = first + longest + 1;
    }
    std::cout << longest << '\n';
}
