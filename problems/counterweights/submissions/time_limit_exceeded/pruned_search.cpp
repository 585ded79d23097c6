// Too slow: decides the heaviest weights first, and stops when every way to go on is safe, or when none is. With nearly
// equal weights, it still takes about 2^n / sqrt(n) steps.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

// Counts the subsets of the first `count` weights, which add up to `all`, whose total is in [low, high].
std::int64_t search(const std::vector<std::int64_t>& weights, std::size_t count, std::int64_t all, std::int64_t low,
                    std::int64_t high) {
    if (high < 0 || low > all) return 0;
    if (low <= 0 && all <= high) return std::int64_t{1} << count;
    const std::int64_t weight = weights[count - 1];
    return search(weights, count - 1, all - weight, low, high) +
           search(weights, count - 1, all - weight, low - weight, high - weight);
}

int main() {
    std::size_t count = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::cin >> count >> low >> high;
    std::vector<std::int64_t> weights(count);
    for (std::int64_t& weight : weights) std::cin >> weight;
    std::sort(weights.begin(), weights.end());
    const std::int64_t all = std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
    std::cout << search(weights, count, all, low, high) << '\n';
}
