// A closest pair has equal numbers, or numbers that are neighbours in sorted order. Counts those pairs by distance.
// O((n + q) log (n + q)).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <map>
#include <vector>

class Hall {
public:
    // The change is 1 for a visitor who enters, and -1 for one who leaves.
    void update(std::int64_t badge, int change) {
        const auto entry = visitors_.try_emplace(badge, 0).first;
        const std::int64_t others = std::min(entry->second, entry->second + change);
        entry->second += change;
        if (others > 0) return count_pairs(0, change * others);

        const auto next = std::next(entry);
        const bool has_next = next != visitors_.end();
        if (has_next) count_pairs(badge ^ next->first, change);
        if (entry != visitors_.begin()) {
            const std::int64_t previous = std::prev(entry)->first;
            count_pairs(previous ^ badge, change);
            if (has_next) count_pairs(previous ^ next->first, -change);
        }
        if (entry->second == 0) visitors_.erase(entry);
    }

    void print_closest() const {
        if (pairs_.empty()) {
            std::cout << "none\n";
        } else {
            std::cout << pairs_.begin()->first << ' ' << pairs_.begin()->second << '\n';
        }
    }

private:
    void count_pairs(std::int64_t distance, std::int64_t change) {
        const auto entry = pairs_.try_emplace(distance, 0).first;
        entry->second += change;
        if (entry->second == 0) pairs_.erase(entry);
    }

    std::map<std::int64_t, std::int64_t> visitors_;  // by badge
    std::map<std::int64_t, std::int64_t> pairs_;     // by distance
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t visitors = 0;
    int events = 0;
    std::cin >> visitors >> events;
    std::vector<std::int64_t> badges(visitors);
    for (std::int64_t& badge : badges) std::cin >> badge;
    std::sort(badges.begin(), badges.end());  // The maps fill faster in order.
    Hall hall;
    for (const std::int64_t badge : badges) hall.update(badge, 1);
    for (int event = 0; event < events; ++event) {
        int kind = 0;
        std::int64_t badge = 0;
        std::cin >> kind >> badge;
        hall.update(badge, kind == 1 ? 1 : -1);
        hall.print_closest();
    }
}
