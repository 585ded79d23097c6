// Wrong: fills the crate greedily in many orders, each close to the order of joy per gram.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <random>
#include <utility>
#include <vector>

int main() {
    int count = 0;
    int capacity = 0;
    std::cin >> count >> capacity;
    std::vector<std::pair<int, int>> things(count);
    for (auto& [weight, joy] : things) std::cin >> weight >> joy;
    std::mt19937 random(1);
    std::vector<std::pair<double, int>> order(count);
    int best = 0;
    for (int round = 0; round < 5000; ++round) {
        for (int thing = 0; thing < count; ++thing) {
            const double noise = std::ldexp(random(), -32 - round % 14);
            order[thing] = {(1 + noise) * things[thing].first / things[thing].second, thing};
        }
        std::sort(order.begin(), order.end());
        const int kept_out = random() % count;
        int room = capacity;
        int crate = 0;
        int back = 0;
        for (const auto& entry : order) {
            const auto [weight, joy] = things[entry.second];
            if (entry.second != kept_out && weight <= room) {
                room -= weight;
                crate += joy;
            } else {
                back = std::max(back, joy);
            }
        }
        best = std::max(best, crate + back);
    }
    std::cout << best << '\n';
}
