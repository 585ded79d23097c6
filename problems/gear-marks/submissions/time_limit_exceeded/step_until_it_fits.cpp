// Too slow: for each gear, tries the moments that suit the earlier gears, 64 at a time, with vector instructions and no
// division. It stops at the end of the spring. O(t) for a gear with t teeth.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

// The least k for which start + k stride is a multiple of `teeth`. The result exceeds `most` if k does.
std::int64_t steps_to_zero(std::uint64_t start, std::uint64_t stride, std::uint32_t teeth, std::int64_t most) {
    constexpr int lanes = 64;
    std::uint32_t places[lanes];
    for (int lane = 0; lane < lanes; ++lane) places[lane] = (start + lane * stride) % teeth;
    const std::uint32_t leap = lanes * stride % teeth;
    std::int64_t steps = 0;
    for (; steps <= most; steps += lanes) {
        std::uint32_t least = teeth;
        for (std::uint32_t& place : places) {
            least = std::min(least, place);
            place = std::min(place + leap, place + leap - teeth);
        }
        if (least == 0) break;
    }
    while (steps <= most && (start + steps * stride) % teeth != 0) ++steps;
    return steps;
}

int main() {
    int boxes = 0;
    for (std::cin >> boxes; boxes > 0; --boxes) {
        int count = 0;
        std::int64_t last = 0;
        std::cin >> count >> last;
        std::vector<std::int64_t> gears(count);
        for (std::int64_t& teeth : gears) std::cin >> teeth;
        std::int64_t first = 0;
        std::int64_t step = 1;
        for (int gear = 0; gear < count; ++gear) {
            const std::int64_t teeth = gears[gear];
            std::int64_t place = 0;
            std::cin >> place;
            if (first > last) continue;
            const std::int64_t start = (first + (gear % 2 == 0 ? place : teeth - place)) % teeth;
            const std::int64_t cycle = teeth / std::gcd(step, teeth);
            const std::int64_t most = std::min(cycle - 1, (last - first) / step);
            const std::int64_t steps =
                step == 1 ? (teeth - start) % teeth : steps_to_zero(start, step % teeth, teeth, most);
            first = steps > most ? last + 1 : first + steps * step;
            step = cycle > last / step ? last + 1 : step * cycle;
        }
        if (first > last) {
            std::cout << "silent\n";
        } else {
            std::cout << first << ' ' << (last - first) / step + 1 << '\n';
        }
    }
}
