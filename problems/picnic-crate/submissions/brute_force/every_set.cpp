// Subtask 1: tries every set of things in the crate, with the best other thing on the back. O(n 2^n), so it gives up on
// a large input.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr int most_things = 20;

int main() {
    int count = 0;
    std::int64_t capacity = 0;
    std::cin >> count >> capacity;
    if (count > most_things) {
        std::cerr << "too many things\n";
        return 1;
    }
    std::vector<std::int64_t> weights(count);
    std::vector<int> joys(count);
    for (int thing = 0; thing < count; ++thing) std::cin >> weights[thing] >> joys[thing];
    int best = 0;
    for (int crate = 0; crate < 1 << count; ++crate) {
        std::int64_t weight = 0;
        int crate_joy = 0;
        int back_joy = 0;
        for (int thing = 0; thing < count; ++thing) {
            if ((crate >> thing & 1) != 0) {
                weight += weights[thing];
                crate_joy += joys[thing];
            } else {
                back_joy = std::max(back_joy, joys[thing]);
            }
        }
        if (weight <= capacity) best = std::max(best, crate_joy + back_joy);
    }
    std::cout << best << '\n';
}
