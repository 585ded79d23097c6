// Lists the totals of each half in sorted order by merging, and counts the pairs with two pointers. O(2^(n/2)).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

using Totals = std::vector<std::int64_t>;

Totals read_sorted_totals(int count) {
    Totals totals{0};
    for (int item = 0; item < count; ++item) {
        std::int64_t weight = 0;
        std::cin >> weight;
        Totals heavier = totals;
        for (std::int64_t& total : heavier) total += weight;
        const auto middle = totals.insert(totals.end(), heavier.begin(), heavier.end());
        std::inplace_merge(totals.begin(), middle, totals.end());
    }
    return totals;
}

std::int64_t pairs_up_to(const Totals& first, const Totals& second, std::int64_t limit) {
    std::int64_t pairs = 0;
    auto end = second.end();
    for (const std::int64_t total : first) {
        while (end != second.begin() && total + *(end - 1) > limit) --end;
        pairs += end - second.begin();
    }
    return pairs;
}

int main() {
    int count = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::cin >> count >> low >> high;
    const Totals first = read_sorted_totals(count / 2);
    const Totals second = read_sorted_totals(count - count / 2);
    std::cout << pairs_up_to(first, second, high) - pairs_up_to(first, second, low - 1) << '\n';
}
