// Too slow: cuts the time at every arrival and departure. Each guest then adds a coat to every period of the stay, with
// vector instructions. O(n^2).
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
    std::cin >> count;
    std::vector<std::int64_t> times(2 * count);
    for (std::int64_t& time : times) std::cin >> time;
    std::vector<std::int64_t> cuts = times;
    std::sort(cuts.begin(), cuts.end());
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());

    std::vector<std::int32_t> coats(cuts.size() - 1);
    for (std::size_t guest = 0; guest < count; ++guest) {
        const auto begin = std::lower_bound(cuts.begin(), cuts.end(), times[2 * guest]) - cuts.begin();
        const auto end = std::lower_bound(cuts.begin(), cuts.end(), times[2 * guest + 1]) - cuts.begin();
        for (auto period = begin; period < end; ++period) ++coats[period];
    }
    const std::int32_t hooks = *std::max_element(coats.begin(), coats.end());
    std::int64_t full_time = 0;
    for (std::size_t period = 0; period < coats.size(); ++period) {
        if (coats[period] == hooks) full_time += cuts[period + 1] - cuts[period];
    }
    std::cout << hooks << ' ' << full_time << '\n';
}
