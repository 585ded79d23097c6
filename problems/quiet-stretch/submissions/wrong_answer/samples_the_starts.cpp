// Wrong: tries only about 500 evenly spaced starts. It extends each to the right, and then back to the left.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int count = 0;
    int allowed = 0;
    int threshold = 0;
    std::cin >> count >> allowed >> threshold;
    std::vector<int> noises(count);
    for (int& noise : noises) std::cin >> noise;
    const int largest = *std::max_element(noises.begin(), noises.end());
    const auto reach = [&](int start, int step) {
        std::vector<int> heard(largest + 1);
        int annoying = 0;
        int minute = start;
        for (; minute >= 0 && minute < count; minute += step) {
            if (++heard[noises[minute]] == threshold && ++annoying > allowed) break;
        }
        return std::abs(minute - start);
    };
    int best = 0;
    for (int start = 0; start < count; start += count / 500 + 1) {
        best = std::max(best, reach(start + reach(start, 1) - 1, -1));
    }
    std::cout << best << '\n';
}
