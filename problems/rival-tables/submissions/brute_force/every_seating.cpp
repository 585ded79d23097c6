// Lists every seating, and works out its cost from the rules. It gives up when there are too many guests.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <map>
#include <vector>

struct Dinner {
    std::vector<std::int64_t> rents;
    std::vector<std::vector<std::int64_t>> dislikes;
    std::vector<std::vector<std::size_t>> tables;
    std::map<std::int64_t, std::int64_t> seatings_by_cost;

    std::int64_t cost() const {
        std::int64_t total = 0;
        for (const auto& table : tables) {
            total += rents[table.size() - 1];
            for (const std::size_t guest : table) {
                std::int64_t present = 0;
                for (const std::size_t other : table) present = std::max(present, dislikes[guest][other]);
                total += present;
            }
        }
        return total;
    }

    void seat(std::size_t guest) {
        if (guest == rents.size()) {
            ++seatings_by_cost[cost()];
            return;
        }
        for (std::size_t table = tables.size(); table-- > 0;) {
            tables[table].push_back(guest);
            seat(guest + 1);
            tables[table].pop_back();
        }
        tables.push_back({guest});
        seat(guest + 1);
        tables.pop_back();
    }
};

int main() {
    std::size_t guests = 0;
    std::cin >> guests;
    if (guests > {{small_n}}) {
        std::cerr << "too many seatings\n";
        return 1;
    }
    Dinner dinner;
    dinner.rents.resize(guests);
    dinner.dislikes.assign(guests, dinner.rents);
    for (std::int64_t& rent : dinner.rents) std::cin >> rent;
    for (auto& row : dinner.dislikes) {
        for (std::int64_t& dislike : row) std::cin >> dislike;
    }
    dinner.seat(0);
    const auto [cost, count] = *dinner.seatings_by_cost.begin();
    std::cout << cost << ' ' << count << '\n';
}
