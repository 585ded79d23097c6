// Adds up the fees of every plan. O(n n!). It gives up when there are too many nurses.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

constexpr std::size_t most_nurses = 10;

int main() {
    std::size_t nurses = 0;
    std::cin >> nurses;
    if (nurses > most_nurses) {
        std::cerr << "too many plans\n";
        return 1;
    }
    std::vector<std::int64_t> fees(nurses * nurses);
    for (std::int64_t& fee : fees) std::cin >> fee;
    std::vector<std::size_t> night_of(nurses);
    std::iota(night_of.begin(), night_of.end(), 0);
    std::int64_t smallest = INT64_MAX;
    std::int64_t plans = 0;
    do {
        std::int64_t cost = 0;
        for (std::size_t nurse = 0; nurse < nurses; ++nurse) cost += fees[nurse * nurses + night_of[nurse]];
        if (cost < smallest) {
            smallest = cost;
            plans = 0;
        }
        if (cost == smallest) ++plans;
    } while (std::next_permutation(night_of.begin(), night_of.end()));
    std::cout << smallest << ' ' << plans << '\n';
}
