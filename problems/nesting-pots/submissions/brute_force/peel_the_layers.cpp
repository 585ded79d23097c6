// Removes all pots that can hold no other remaining pot, and counts the rounds until no pot is left. O(n^3), so it
// gives up on a large input.
#include <algorithm>
#include <iostream>
#include <vector>

constexpr std::size_t most_pots = 500;

struct Pot {
    int width = 0;
    int height = 0;
};

int main() {
    std::size_t count = 0;
    int gap = 0;
    std::cin >> count >> gap;
    if (count > most_pots) {
        std::cerr << "too many pots\n";
        return 1;
    }
    std::vector<Pot> pots(count);
    for (Pot& pot : pots) std::cin >> pot.width >> pot.height;
    int rounds = 0;
    for (; !pots.empty(); ++rounds) {
        const std::vector<Pot> remaining = pots;
        std::erase_if(pots, [&](const Pot& outer) {
            return std::ranges::none_of(remaining, [&](const Pot& inner) {
                return inner.width + gap <= outer.width && inner.height <= outer.height;
            });
        });
    }
    std::cout << rounds << '\n';
}
