// Tries every streak, and every game of it to leave out. O(q n^3), so it gives up on a large input.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

std::int64_t best_streak(const std::vector<std::int64_t>& scores, std::size_t begin, std::size_t end) {
    std::int64_t best = 0;
    for (std::size_t first = begin; first < end; ++first) {
        std::int64_t sum = 0;
        for (std::size_t last = first; last < end; ++last) {
            sum += scores[last];
            best = std::max(best, sum);
            for (std::size_t left_out = first; left_out <= last; ++left_out)
                best = std::max(best, sum - scores[left_out]);
        }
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
    if (count > 130) return 1;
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
