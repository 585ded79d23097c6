// Compares every pair of visitors after each event. O(q (n + q)^2). It gives up on large inputs.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::size_t visitors = 0;
    std::size_t events = 0;
    std::cin >> visitors >> events;
    if (visitors + events > 1200) {
        std::cerr << "too many pairs\n";
        return 1;
    }
    std::vector<std::int64_t> hall(visitors);
    for (std::int64_t& badge : hall) std::cin >> badge;
    for (std::size_t event = 0; event < events; ++event) {
        int kind = 0;
        std::int64_t badge = 0;
        std::cin >> kind >> badge;
        if (kind == 1) hall.push_back(badge);
        if (kind == 2) hall.erase(std::find(hall.begin(), hall.end(), badge));
        std::int64_t smallest = INT64_MAX;
        std::int64_t pairs = 0;
        for (std::size_t first = 0; first < hall.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                const std::int64_t distance = hall[first] ^ hall[second];
                if (distance < smallest) pairs = 0;
                smallest = std::min(smallest, distance);
                if (distance == smallest) ++pairs;
            }
        }
        if (pairs == 0) {
            std::cout << "none\n";
        } else {
            std::cout << smallest << ' ' << pairs << '\n';
        }
    }
}
