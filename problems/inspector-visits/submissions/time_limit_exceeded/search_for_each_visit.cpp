// Too slow: searches for the unchecked stall that closes first with vector instructions, and throws out the checked
// stalls now and then. O(n^2).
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
    std::int64_t duration = 0;
    std::cin >> count >> duration;
    std::vector<std::int64_t> firsts(count);
    std::vector<std::int64_t> lasts(count);
    for (std::size_t stall = 0; stall < count; ++stall) std::cin >> firsts[stall] >> lasts[stall];

    int visits = 0;
    std::int64_t visit_end = 0;
    while (true) {
        std::int64_t start = INT64_MAX;
        for (std::size_t stall = 0; stall < count; ++stall) {
            const std::int64_t hidden = firsts[stall] <= visit_end ? INT64_MAX : 0;
            start = std::min(start, lasts[stall] | hidden);
        }
        if (start == INT64_MAX) break;
        visit_end = start + duration - 1;
        if (++visits % 1024 != 0) continue;
        std::size_t kept = 0;
        for (std::size_t stall = 0; stall < count; ++stall) {
            if (firsts[stall] <= visit_end) continue;
            firsts[kept] = firsts[stall];
            lasts[kept] = lasts[stall];
            ++kept;
        }
        count = kept;
    }
    std::cout << visits << '\n';
}
