// Too slow: extends each range while counting its patterns of odd count. It stops at a sock that opens a pair which can
// never be closed, or at the first even range, whose continuations it has already counted. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint32_t> socks(count);
    for (std::uint32_t& sock : socks) std::cin >> sock;
    std::vector<std::uint32_t> patterns = socks;
    std::sort(patterns.begin(), patterns.end());
    patterns.erase(std::unique(patterns.begin(), patterns.end()), patterns.end());
    std::vector<std::size_t> last_place(patterns.size());
    for (std::size_t place = 0; place < count; ++place) {
        socks[place] = std::lower_bound(patterns.begin(), patterns.end(), socks[place]) - patterns.begin();
        last_place[socks[place]] = place;
    }

    std::vector<std::uint64_t> ranges_from(count + 1);
    std::vector<std::uint8_t> is_odd(patterns.size());
    for (std::size_t start = count; start-- > 0;) {
        std::size_t open = 0;
        std::size_t end = start;
        while (end < count && open <= count - end) {
            const std::uint32_t sock = socks[end++];
            is_odd[sock] ^= 1;
            open += 2 * is_odd[sock] - 1;
            if (open == 0 || (last_place[sock] < end && is_odd[sock])) break;
        }
        if (open == 0) ranges_from[start] = 1 + ranges_from[end];
        if (end - start > patterns.size() / 32) {
            std::fill(is_odd.begin(), is_odd.end(), 0);
        } else {
            for (std::size_t place = start; place < end; ++place) is_odd[socks[place]] = 0;
        }
    }
    std::cout << std::accumulate(ranges_from.begin(), ranges_from.end(), std::uint64_t{0}) << '\n';
}
