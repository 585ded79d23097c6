// For each set of guests, tries every table that holds the set's first guest, and so meets each seating once. O(3^n).
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

struct Seatings {
    std::int64_t cost = INT64_MAX;
    std::int64_t count = 0;
};

std::vector<std::int64_t> read_table_costs(std::size_t guests) {
    std::vector<std::int64_t> rents(guests);
    for (std::int64_t& rent : rents) std::cin >> rent;
    std::vector<std::int64_t> costs(std::size_t{1} << guests);
    for (std::size_t table = 1; table < costs.size(); ++table) costs[table] = rents[std::popcount(table) - 1];
    for (std::size_t guest = 0; guest < guests; ++guest) {
        std::vector<int> dislikes(guests);
        for (int& dislike : dislikes) std::cin >> dislike;
        std::vector<int> strongest(costs.size());
        for (std::size_t table = 1; table < costs.size(); ++table) {
            strongest[table] = std::max(strongest[table & (table - 1)], dislikes[std::countr_zero(table)]);
            if ((table >> guest & 1) != 0) costs[table] += strongest[table];
        }
    }
    return costs;
}

int main() {
    std::size_t guests = 0;
    std::cin >> guests;
    const std::vector<std::int64_t> table_costs = read_table_costs(guests);
    std::vector<Seatings> cheapest(table_costs.size());
    cheapest[0] = {.cost = 0, .count = 1};
    for (std::size_t set = 1; set < cheapest.size(); ++set) {
        const std::size_t others = set & (set - 1);
        Seatings best;
        for (std::size_t rest = others;; rest = (rest - 1) & others) {
            const std::int64_t cost = table_costs[set ^ rest] + cheapest[rest].cost;
            if (cost < best.cost) best = {.cost = cost, .count = 0};
            if (cost == best.cost) best.count += cheapest[rest].count;
            if (rest == 0) break;
        }
        cheapest[set] = best;
    }
    std::cout << cheapest.back().cost << ' ' << cheapest.back().count << '\n';
}
