// Too slow: keeps the numbers in one sorted array, and scans its neighbours with vector instructions, but only when the
// last of the closest pairs has broken up. O(q (n + q)).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

struct Closest {
    std::int64_t distance = INT64_MAX;
    std::int64_t pairs = 0;

    void count(std::int64_t other_distance, std::int64_t change) {
        if (other_distance < distance && change > 0) *this = {other_distance, 0};
        if (other_distance == distance) pairs += change;
    }
};

Closest scan(const std::vector<std::int64_t>& hall) {
    std::int64_t distance = INT64_MAX;
    for (std::size_t place = 1; place < hall.size(); ++place)
        distance = std::min(distance, hall[place - 1] ^ hall[place]);
    std::int64_t pairs = 0;
    if (distance > 0) {
        for (std::size_t place = 1; place < hall.size(); ++place) pairs += (hall[place - 1] ^ hall[place]) == distance;
        return {distance, pairs};
    }
    std::int64_t equal_before = 0;
    for (std::size_t place = 1; place < hall.size(); ++place) {
        equal_before = hall[place - 1] == hall[place] ? equal_before + 1 : 0;
        pairs += equal_before;
    }
    return {distance, pairs};
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t visitors = 0;
    int events = 0;
    std::cin >> visitors >> events;
    std::vector<std::int64_t> hall(visitors);
    for (std::int64_t& badge : hall) std::cin >> badge;
    std::sort(hall.begin(), hall.end());
    Closest closest = scan(hall);
    for (int event = 0; event < events; ++event) {
        int kind = 0;
        std::int64_t badge = 0;
        std::cin >> kind >> badge;
        if (kind == 2) hall.erase(std::upper_bound(hall.begin(), hall.end(), badge) - 1);
        const int change = kind == 1 ? 1 : -1;
        const auto [first, last] = std::equal_range(hall.begin(), hall.end(), badge);
        if (first != last) {
            closest.count(0, change * (last - first));
        } else {
            if (first != hall.begin()) closest.count(first[-1] ^ badge, change);
            if (last != hall.end()) closest.count(*last ^ badge, change);
        }
        if (kind == 1) hall.insert(last, badge);
        if (closest.pairs == 0) closest = scan(hall);
        if (closest.pairs == 0) {
            std::cout << "none\n";
        } else {
            std::cout << closest.distance << ' ' << closest.pairs << '\n';
        }
    }
}
