// Wrong: takes away any table, not that of one fixed guest, so it counts each order of the tables as another seating.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    int guests = 0;
    std::cin >> guests;
    std::vector<int> rents(guests);
    for (int& rent : rents) std::cin >> rent;
    std::vector<std::int64_t> costs(1U << guests);
    for (int guest = 0; guest < guests; ++guest) {
        std::vector<int> strongest{0};
        for (int other = 0; other < guests; ++other) {
            int dislike = 0;
            std::cin >> dislike;
            for (int table = 0; table < 1 << other; ++table) strongest.push_back(std::max(strongest[table], dislike));
        }
        for (unsigned table = 1; table < costs.size(); ++table) costs[table] += strongest[table] * (table >> guest & 1);
    }
    std::vector<std::int64_t> cheapest(costs.size());
    std::vector<std::uint64_t> ways(costs.size(), 1);
    for (unsigned set = 1; set < costs.size(); ++set) {
        costs[set] += rents[std::popcount(set) - 1];
        std::int64_t best = INT64_MAX;
        std::uint64_t count = 0;
        for (unsigned table = set; table != 0; table = (table - 1) & set) {
            const std::int64_t cost = costs[table] + cheapest[set ^ table];
            if (cost > best) continue;
            count = ways[set ^ table] + (cost == best ? count : 0);
            best = cost;
        }
        cheapest[set] = best;
        ways[set] = count;
    }
    std::cout << cheapest.back() << ' ' << ways.back() << '\n';
}
