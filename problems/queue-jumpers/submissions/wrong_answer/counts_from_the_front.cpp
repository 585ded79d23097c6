// Wrong: takes the input as the number of people in front of the newcomer.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

#include "solutions/fenwick_tree.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    std::vector<int> jumps(count);
    for (int& jump : jumps) std::cin >> jump;

    xorjudge::FenwickTree<int> free_places(count);
    for (int place = 0; place < count; ++place) free_places.add(place, 1);
    std::int64_t errors = 0;
    for (int person = count - 1; person >= 0; --person) {
        const auto place = static_cast<int>(free_places.longest_prefix_within(jumps[person]));
        free_places.add(place, -1);
        errors += std::abs(place - person);
    }
    std::cout << errors << '\n';
}
