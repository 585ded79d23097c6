// Visits every pair of an island and a counter that a walk can reach. It gives up when that has taken too many steps.
#include <cstdint>
#include <iostream>
#include <set>
#include <utility>
#include <vector>

constexpr std::size_t most_steps = 1 << 18;

struct Bridge {
    std::size_t to = 0;
    std::uint64_t number = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t islands = 0;
    std::size_t count = 0;
    std::cin >> islands >> count;
    std::vector<std::vector<Bridge>> bridges(islands + 1);
    for (std::size_t read = 0; read < count; ++read) {
        std::size_t from = 0;
        std::size_t to = 0;
        std::uint64_t number = 0;
        std::cin >> from >> to >> number;
        bridges[from].push_back({to, number});
        bridges[to].push_back({from, number});
    }

    std::vector<std::set<std::uint64_t>> counters(islands + 1);
    counters[1].insert(0);
    std::vector<std::pair<std::size_t, std::uint64_t>> waiting{{1, 0}};
    std::size_t steps = 0;
    while (!waiting.empty()) {
        const auto [from, counter] = waiting.back();
        waiting.pop_back();
        for (const auto& [to, number] : bridges[from]) {
            if (++steps > most_steps) {
                std::cerr << "too many steps\n";
                return 1;
            }
            if (counters[to].insert(counter ^ number).second) waiting.emplace_back(to, counter ^ number);
        }
    }
    if (counters[islands].empty()) {
        std::cout << "-1\n";
    } else {
        std::cout << *counters[islands].rbegin() << '\n';
    }
}
