// Finds the fewest visits for every set of checked stalls. It tries each visit that starts or ends on a day of the
// input. O(2^n n^2), so it gives up on a large input.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

struct Stall {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::int64_t duration = 0;
    std::cin >> count >> duration;
    std::vector<Stall> stalls(count);
    for (Stall& stall : stalls) std::cin >> stall.first >> stall.last;
    if (count > 14) return 1;

    std::vector<std::size_t> reaches;
    for (const Stall& stall : stalls) {
        for (const std::int64_t start :
             {stall.first, stall.last, stall.first - duration + 1, stall.last - duration + 1}) {
            std::size_t checked = 0;
            for (std::size_t other = 0; other < count; ++other) {
                const bool meets = stalls[other].first < start + duration && start <= stalls[other].last;
                if (meets) checked |= std::size_t{1} << other;
            }
            reaches.push_back(checked);
        }
    }
    std::vector<std::size_t> fewest(std::size_t{1} << count, count);
    fewest[0] = 0;
    for (std::size_t done = 0; done < fewest.size(); ++done) {
        for (const std::size_t checked : reaches)
            fewest[done | checked] = std::min(fewest[done | checked], fewest[done] + 1);
    }
    std::cout << fewest.back() << '\n';
}
