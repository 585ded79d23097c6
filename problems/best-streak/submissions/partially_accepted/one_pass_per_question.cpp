// Subtasks 1 and 2: goes through the range once, with the best sums that end at the current game. O(nq).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

std::int64_t best_streak(const std::vector<std::int64_t>& scores, std::size_t begin, std::size_t end) {
    std::int64_t plain = 0;
    std::int64_t lenient = 0;
    std::int64_t best = 0;
    for (std::size_t game = begin; game < end; ++game) {
        lenient = std::max(lenient + scores[game], plain);
        plain = std::max<std::int64_t>(plain + scores[game], 0);
        best = std::max(best, lenient);
    }
    return best;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t requests = 0;
    std::cin >> count >> requests;
    std::vector<std::int64_t> scores(count);
    for (std::int64_t& score : scores) std::cin >> score;
    for (std::size_t request = 0; request < requests; ++request) {
        int kind = 0;
        std::size_t first = 0;
        std::cin >> kind >> first;
        if (kind == 1) {
            std::cin >> scores[first - 1];
        } else {
            std::size_t last = 0;
            std::cin >> last;
            std::cout << best_streak(scores, first - 1, last) << '\n';
        }
    }
}
