// Wrong: the total time has 32 bits.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::pair<std::int64_t, int>> events;
    for (std::size_t guest = 0; guest < count; ++guest) {
        std::int64_t arrival = 0;
        std::int64_t departure = 0;
        std::cin >> arrival >> departure;
        events.emplace_back(arrival, +1);
        events.emplace_back(departure, -1);
    }
    std::sort(events.begin(), events.end());

    int coats = 0;
    int hooks = 0;
    std::uint32_t full_time = 0;
    std::int64_t previous = 0;
    for (const auto& [time, change] : events) {
        if (coats == hooks) full_time += time - previous;
        previous = time;
        coats += change;
        if (coats > hooks) {
            hooks = coats;
            full_time = 0;
        }
    }
    std::cout << hooks << ' ' << full_time << '\n';
}
