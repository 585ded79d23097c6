// Wrong: counts only neighbours even among equal numbers, so k equal numbers give k - 1 pairs.
#include <cstdint>
#include <iostream>
#include <map>
#include <set>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int visitors = 0;
    int events = 0;
    std::cin >> visitors >> events;
    std::multiset<std::int64_t> hall;
    std::map<std::int64_t, int> pairs;
    const auto count = [&](std::int64_t distance, int change) {
        if ((pairs[distance] += change) == 0) pairs.erase(distance);
    };
    for (int event = -visitors; event < events; ++event) {
        int kind = 1;
        std::int64_t badge = 0;
        if (event >= 0) std::cin >> kind;
        std::cin >> badge;
        if (kind == 2) hall.extract(badge);
        const int change = kind == 1 ? 1 : -1;
        const auto next = hall.lower_bound(badge);
        if (next != hall.end()) count(badge ^ *next, change);
        if (next != hall.begin()) count(badge ^ *std::prev(next), change);
        if (next != hall.end() && next != hall.begin()) count(*next ^ *std::prev(next), -change);
        if (kind == 1) hall.insert(next, badge);
        if (event < 0) continue;
        if (pairs.empty()) {
            std::cout << "none\n";
        } else {
            std::cout << pairs.begin()->first << ' ' << pairs.begin()->second << '\n';
        }
    }
}
