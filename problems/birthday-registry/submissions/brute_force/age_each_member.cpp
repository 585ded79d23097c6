// Keeps a list of the ages, and makes each member older on each birthday. It gives up when there are too many members.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::size_t members = 0;
    int events = 0;
    std::cin >> members >> events;
    if (members > 10000) {
        std::cerr << "too many members\n";
        return 1;
    }
    std::vector<int> ages(members);
    for (int& age : ages) std::cin >> age;
    for (int event = 0; event < events; ++event) {
        int kind = 0;
        int years = 0;
        std::cin >> kind >> years;
        if (kind == 1) ages.push_back(years);
        if (kind == 2) ages.erase(std::find(ages.begin(), ages.end(), years));
        if (kind != 3) continue;
        std::int64_t total = 0;
        for (int year = 0; year < years; ++year) {
            int candles = 0;
            for (int& age : ages) candles ^= ++age;
            total += candles;
        }
        std::cout << total << '\n';
    }
}
