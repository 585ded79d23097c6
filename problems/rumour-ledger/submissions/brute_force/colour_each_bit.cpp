// For each rumour, tries to solve the whole ledger again, by colouring the chests with 0 and 1 for each bit in turn.
// O(20 q (n + q)). It gives up on large inputs.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <optional>
#include <vector>

struct Rumour {
    std::size_t other = 0;
    int claim = 0;
};

using Ledger = std::vector<std::vector<Rumour>>;

bool paint(const Ledger& ledger, int bit, std::size_t chest, int colour, std::vector<int>& colours,
           std::array<std::int64_t, 2>& counts) {
    if (colours[chest] >= 0) return colours[chest] == colour;
    colours[chest] = colour;
    ++counts[colour];
    for (const Rumour& rumour : ledger[chest]) {
        if (!paint(ledger, bit, rumour.other, colour ^ (rumour.claim >> bit & 1), colours, counts)) return false;
    }
    return true;
}

std::optional<std::int64_t> fewest_coins(const Ledger& ledger) {
    std::int64_t coins = 0;
    for (int bit = 0; bit < {{bits}}; ++bit) {
        std::vector<int> colours(ledger.size(), -1);
        for (std::size_t chest = 0; chest < ledger.size(); ++chest) {
            std::array<std::int64_t, 2> counts{};
            if (colours[chest] < 0 && !paint(ledger, bit, chest, 0, colours, counts)) return std::nullopt;
            coins += std::min(counts[0], counts[1]) << bit;
        }
    }
    return coins;
}

int main() {
    std::size_t chests = 0;
    std::size_t rumours = 0;
    std::cin >> chests >> rumours;
    if (chests + rumours > 1000) {
        std::cerr << "too many chests and rumours\n";
        return 1;
    }
    Ledger ledger(chests + 1);
    for (std::size_t rumour = 0; rumour < rumours; ++rumour) {
        std::size_t first = 0;
        std::size_t second = 0;
        int claim = 0;
        std::cin >> first >> second >> claim;
        Ledger longer = ledger;
        longer[first].push_back({second, claim});
        longer[second].push_back({first, claim});
        const bool possible = fewest_coins(longer).has_value();
        if (possible) ledger = longer;
        std::cout << (possible ? 'Y' : 'N');
    }
    std::cout << '\n' << fewest_coins(ledger).value() << '\n';
}
