// Subtask 1: chooses one table after another, and stops when even the lowest cost for each remaining guest is too much.
// It still visits every cheapest seating, of which there may be 7 * 10^11.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

struct Search {
    std::vector<std::int64_t> table_costs;
    std::int64_t least_for_a_guest = INT64_MAX;
    std::int64_t best = INT64_MAX;
    std::int64_t count = 0;

    void seat(unsigned waiting, std::int64_t cost) {
        if (cost + least_for_a_guest * std::popcount(waiting) > best) return;
        if (waiting == 0) {
            count = cost < best ? 1 : count + 1;
            best = cost;
            return;
        }
        const unsigned others = waiting & (waiting - 1);
        for (unsigned rest = others;; rest = (rest - 1) & others) {
            seat(rest, cost + table_costs[waiting ^ rest]);
            if (rest == 0) break;
        }
    }
};

int main() {
    int guests = 0;
    std::cin >> guests;
    std::vector<int> numbers(guests * (guests + 1));
    for (int& number : numbers) std::cin >> number;
    Search search;
    search.table_costs.push_back(0);
    for (unsigned table = 1; table < 1U << guests; ++table) {
        std::int64_t cost = numbers[std::popcount(table) - 1];
        for (unsigned left = table; left != 0; left &= left - 1) {
            const int* dislikes = &numbers[guests * (std::countr_zero(left) + 1)];
            int present = 0;
            for (unsigned other = table; other != 0; other &= other - 1)
                present = std::max(present, dislikes[std::countr_zero(other)]);
            cost += present;
        }
        search.table_costs.push_back(cost);
        search.least_for_a_guest = std::min(search.least_for_a_guest, cost / std::popcount(table));
    }
    search.seat((1U << guests) - 1, 0);
    std::cout << search.best << ' ' << search.count << '\n';
}
