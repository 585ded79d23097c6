// The least effort for each range of panels, from short to long, by trying every zipper as the last one. O(n^3).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::int64_t> weight_before(count + 1);
    for (std::size_t panel = 0; panel < count; ++panel) {
        std::int64_t weight = 0;
        std::cin >> weight;
        weight_before[panel + 1] = weight_before[panel] + weight;
    }
    std::vector<std::int64_t> zipper_before(count);
    for (std::size_t panel = 1; panel < count; ++panel) std::cin >> zipper_before[panel];

    // effort[begin][end] is for the panels [begin, end).
    std::vector effort(count, std::vector<std::int64_t>(count + 1));
    for (std::size_t length = 2; length <= count; ++length) {
        for (std::size_t begin = 0, end = length; end <= count; ++begin, ++end) {
            std::int64_t best = INT64_MAX;
            for (std::size_t middle = begin + 1; middle < end; ++middle) {
                const std::int64_t left = weight_before[middle] - weight_before[begin];
                const std::int64_t right = weight_before[end] - weight_before[middle];
                const std::int64_t last = zipper_before[middle] * std::min(left, right);
                best = std::min(best, effort[begin][middle] + effort[middle][end] + last);
            }
            effort[begin][end] = best;
        }
    }
    std::cout << effort[0][count] << '\n';
}
