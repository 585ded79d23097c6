// From the last person to the first, each takes the free place with the right number of free places before it. A
// Fenwick tree finds that place. O(n log n).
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
        const auto place = static_cast<int>(free_places.longest_prefix_within(person - jumps[person]));
        free_places.add(place, -1);
        errors += std::abs(place - person);
    }
    std::cout << errors << '\n';
}
