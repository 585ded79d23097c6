// Turns every gear one click at a time. O(nd) a box, so it gives up on a long spring.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::int64_t most_clicks = 20'000;

void turn(const std::vector<int>& teeth, std::vector<int>& places) {
    for (std::size_t gear = 0; gear < teeth.size(); ++gear) {
        places[gear] += gear % 2 == 0 ? 1 : -1;
        if (places[gear] == teeth[gear]) places[gear] = 0;
        if (places[gear] == -1) places[gear] = teeth[gear] - 1;
    }
}

int main() {
    int boxes = 0;
    for (std::cin >> boxes; boxes > 0; --boxes) {
        std::size_t count = 0;
        std::int64_t clicks = 0;
        std::cin >> count >> clicks;
        if (clicks > most_clicks) {
            std::cerr << "too many clicks\n";
            return 1;
        }
        std::vector<int> teeth(count);
        std::vector<int> places(count);
        for (int& size : teeth) std::cin >> size;
        for (int& place : places) std::cin >> place;
        std::vector<int> rings;
        for (int moment = 0; moment <= clicks; ++moment) {
            if (std::ranges::max(places) == 0) rings.push_back(moment);
            turn(teeth, places);
        }
        if (rings.empty()) {
            std::cout << "silent\n";
        } else {
            std::cout << rings.front() << ' ' << rings.size() << '\n';
        }
    }
}
