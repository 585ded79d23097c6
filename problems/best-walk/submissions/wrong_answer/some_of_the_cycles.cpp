// Wrong: builds the basis only from the first, last, smallest and largest cycles, and some random ones.
// O(n + m log m).
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <random>
#include <utility>
#include <vector>

constexpr std::size_t sample_size = 1000;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t islands = 0;
    std::size_t bridge_count = 0;
    std::cin >> islands >> bridge_count;
    std::vector<std::vector<std::pair<std::size_t, std::uint64_t>>> bridges(islands + 1);
    for (std::size_t bridge = 0; bridge < bridge_count; ++bridge) {
        std::size_t from = 0;
        std::size_t to = 0;
        std::uint64_t number = 0;
        std::cin >> from >> to >> number;
        bridges[from].emplace_back(to, number);
        bridges[to].emplace_back(from, number);
    }

    constexpr std::uint64_t unreached = UINT64_MAX;
    std::vector<std::uint64_t> counter(islands + 1, unreached);
    counter[1] = 0;
    std::vector<std::size_t> queue{1};
    std::vector<std::uint64_t> cycles;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const auto& [next, number] : bridges[queue[head]]) {
            const std::uint64_t arrival = counter[queue[head]] ^ number;
            if (counter[next] == unreached) {
                counter[next] = arrival;
                queue.push_back(next);
            }
            if (arrival != counter[next]) cycles.push_back(arrival ^ counter[next]);
        }
    }
    if (counter[islands] == unreached) {
        std::cout << "-1\n";
        return 0;
    }

    std::vector<std::uint64_t> sorted = cycles;
    std::sort(sorted.begin(), sorted.end());
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    std::array<std::uint64_t, 64> basis{};
    const auto insert = [&](std::uint64_t cycle) {
        while (cycle != 0) {
            std::uint64_t& slot = basis[std::bit_width(cycle) - 1];
            if (slot == 0) slot = cycle;
            cycle ^= slot;
        }
    };
    std::mt19937 random(1);
    for (const std::vector<std::uint64_t>& list : {cycles, sorted}) {
        for (std::size_t step = 0; step < std::min(list.size(), sample_size); ++step) {
            insert(list[step]);
            insert(list[list.size() - 1 - step]);
            insert(list[random() % list.size()]);
        }
    }
    std::uint64_t largest = counter[islands];
    for (int bit = 63; bit >= 0; --bit) largest = std::max(largest, largest ^ basis[bit]);
    std::cout << largest << '\n';
}
