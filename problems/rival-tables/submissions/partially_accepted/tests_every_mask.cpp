// Subtask 1: the right recurrence, but it finds the subsets of a set by testing every smaller mask. O(4^n).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    int guests = 0;
    std::cin >> guests;
    std::vector<int> numbers(guests * (guests + 1));
    for (int& number : numbers) std::cin >> number;
    std::vector<std::int64_t> table_costs(1U << guests);
    std::vector<std::int64_t> cheapest(table_costs.size());
    std::vector<std::int64_t> ways(table_costs.size(), 1);
    for (unsigned set = 1; set < table_costs.size(); ++set) {
        table_costs[set] = numbers[std::popcount(set) - 1];
        for (int guest = 0; guest < guests; ++guest) {
            int present = 0;
            for (int other = 0; other < guests; ++other) {
                if ((set >> guest & set >> other & 1) != 0)
                    present = std::max(present, numbers[guests * (guest + 1) + other]);
            }
            table_costs[set] += present;
        }
        cheapest[set] = table_costs[set];
        const unsigned others = set & (set - 1);
        for (unsigned rest = 1; rest <= others; ++rest) {
            if ((rest & others) != rest) continue;
            const std::int64_t cost = table_costs[set ^ rest] + cheapest[rest];
            if (cost < cheapest[set]) ways[set] = 0;
            cheapest[set] = std::min(cheapest[set], cost);
            if (cost == cheapest[set]) ways[set] += ways[rest];
        }
    }
    std::cout << cheapest.back() << ' ' << ways.back() << '\n';
}
