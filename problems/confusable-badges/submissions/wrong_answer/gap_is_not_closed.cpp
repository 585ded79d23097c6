// Wrong: when a number leaves, it forgets that the numbers on either side become neighbours.
#include <cstdint>
#include <iostream>
#include <map>

struct Badge {
    std::int64_t copies = 0;
    std::int64_t to_next = 0;  // 0 if no distance is recorded
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int visitors = 0;
    int events = 0;
    std::cin >> visitors >> events;
    std::map<std::int64_t, Badge> hall;
    std::map<std::int64_t, std::int64_t> pairs;
    const auto link = [&](Badge& badge, std::int64_t distance) {
        if (badge.to_next != 0 && --pairs[badge.to_next] == 0) pairs.erase(badge.to_next);
        badge.to_next = distance;
        if (distance != 0) ++pairs[distance];
    };
    for (int event = -visitors; event < events; ++event) {
        int kind = 1;
        std::int64_t number = 0;
        if (event >= 0) std::cin >> kind;
        std::cin >> number;
        const auto entry = hall.try_emplace(number).first;
        std::int64_t& copies = entry->second.copies;
        pairs[0] += kind == 1 ? copies : 1 - copies;
        if (pairs[0] == 0) pairs.erase(0);
        copies += kind == 1 ? 1 : -1;
        const bool stays = copies > 0;
        if (entry != hall.begin()) link(std::prev(entry)->second, stays ? std::prev(entry)->first ^ number : 0);
        link(entry->second, stays && std::next(entry) != hall.end() ? std::next(entry)->first ^ number : 0);
        if (!stays) hall.erase(entry);
        if (event < 0) continue;
        if (pairs.empty()) {
            std::cout << "none\n";
        } else {
            std::cout << pairs.begin()->first << ' ' << pairs.begin()->second << '\n';
        }
    }
}
