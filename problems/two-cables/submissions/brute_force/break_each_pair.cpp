// Breaks each pair of cables, and tests whether the others join the centres. O(m^3). It gives up on large networks.
#include <iostream>
#include <utility>
#include <vector>

#include "solutions/disjoint_sets.hpp"

int main() {
    std::size_t stations = 0;
    std::size_t count = 0;
    std::cin >> stations >> count;
    if (count > 400) {
        std::cerr << "too many cables\n";
        return 1;
    }
    std::vector<std::pair<std::size_t, std::size_t>> cables(count);
    for (auto& [from, to] : cables) std::cin >> from >> to;
    int dangerous = 0;
    for (std::size_t first = 0; first < count; ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            xorjudge::DisjointSets parts(stations + 1);
            for (std::size_t cable = 0; cable < count; ++cable) {
                if (cable != first && cable != second) parts.unite(cables[cable].first, cables[cable].second);
            }
            if (parts.find(1) != parts.find(2)) ++dangerous;
        }
    }
    std::cout << dangerous << '\n';
}
