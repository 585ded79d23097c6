// Wrong: keeps the totals in doubles, which round integers above 2^53.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

using Totals = std::vector<double>;

Totals read_sorted_totals(int count) {
    Totals totals{0};
    for (int item = 0; item < count; ++item) {
        double weight = 0;
        std::cin >> weight;
        Totals heavier = totals;
        for (double& total : heavier) total += weight;
        const auto middle = totals.insert(totals.end(), heavier.begin(), heavier.end());
        std::inplace_merge(totals.begin(), middle, totals.end());
    }
    return totals;
}

std::int64_t pairs_up_to(const Totals& first, const Totals& second, double limit) {
    std::int64_t pairs = 0;
    auto end = second.end();
    for (const double total : first) {
        while (end != second.begin() && total + *(end - 1) > limit) --end;
        pairs += end - second.begin();
    }
    return pairs;
}

int main() {
    int count = 0;
    double low = 0;
    double high = 0;
    std::cin >> count >> low >> high;
    const Totals first = read_sorted_totals(count / 2);
    const Totals second = read_sorted_totals(count - count / 2);
    std::cout << pairs_up_to(first, second, high) - pairs_up_to(first, second, low - 1) << '\n';
}
