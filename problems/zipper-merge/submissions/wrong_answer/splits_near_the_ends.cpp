// Wrong: the last zipper of a range must be one of the 60 nearest to either end, as if large pieces were never joined.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

constexpr int reach = 60;

int main() {
    int count = 0;
    std::cin >> count;
    std::vector<std::int64_t> sums(count + 1);
    std::vector<std::int64_t> zippers(count);
    for (int panel = 1; panel <= count; ++panel) std::cin >> sums[panel];
    for (int zipper = 1; zipper < count; ++zipper) std::cin >> zippers[zipper];
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
    std::vector effort(count, std::vector<std::int64_t>(count + 1));
    for (int begin = count - 2; begin >= 0; --begin) {
        for (int end = begin + 2; end <= count; ++end) {
            effort[begin][end] = INT64_MAX;
            for (int cut = begin + 1; cut < end; ++cut) {
                if (cut - begin > reach && end - cut > reach) continue;
                const std::int64_t last = zippers[cut] * std::min(sums[cut] - sums[begin], sums[end] - sums[cut]);
                effort[begin][end] = std::min(effort[begin][end], effort[begin][cut] + effort[cut][end] + last);
            }
        }
    }
    std::cout << effort[0][count] << '\n';
}
