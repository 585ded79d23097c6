// Searches the whole game, with a position as the multiset of its stretches, and uses no Grundy numbers. It takes
// exponential time, so it gives up when there are many planks.
#include <cstdint>
#include <iostream>
#include <map>
#include <set>

using Stretches = std::multiset<int>;

constexpr int most_planks = 60;

bool first_wins(const Stretches& stretches, std::map<Stretches, bool>& known) {
    if (const auto found = known.find(stretches); found != known.end()) return found->second;
    for (const int length : stretches) {
        Stretches others = stretches;
        others.erase(others.find(length));
        if (length == 2 && !first_wins(others, known)) return known[stretches] = true;
        for (const int painted : {1, 2}) {
            for (int left = 1; left + painted < length; ++left) {
                Stretches next = others;
                next.insert({left, length - painted - left});
                next.erase(1);  // A single plank allows no move.
                if (!first_wins(next, known)) return known[stretches] = true;
            }
        }
    }
    return known[stretches] = false;
}

int main() {
    std::map<Stretches, bool> known;
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int fences = 0;
        std::cin >> fences;
        Stretches stretches;
        std::int64_t planks = 0;
        for (int fence = 0; fence < fences; ++fence) {
            std::int64_t length = 0;
            std::cin >> length;
            planks += length;
            if (planks > most_planks) {
                std::cerr << "too many planks\n";
                return 1;
            }
            stretches.insert(static_cast<int>(length));
        }
        std::cout << (first_wins(stretches, known) ? "First\n" : "Second\n");
    }
}
