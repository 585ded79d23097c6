// Leaves a multiple of k + 1 ones in every column, from the highest down. The bowls that are already smaller fill a
// column up if they are enough, and otherwise more bowls lose its bit. O(n log A) a move.
#include <algorithm>
#include <bit>
#include <iostream>
#include <vector>

using Bowls = std::vector<int>;

Bowls balanced(const Bowls& before, int hands) {
    Bowls after(before.size());
    std::vector<bool> is_open(before.size());
    int open = 0;
    for (int bit = std::bit_floor<unsigned>(std::ranges::max(before)); bit > 0; bit /= 2) {
        int ones = 0;
        for (std::size_t bowl = 0; bowl < before.size(); ++bowl) {
            if (!is_open[bowl] && (before[bowl] & bit) != 0) ++ones;
        }
        const int excess = ones % (hands + 1);
        const bool can_fill = excess + open > hands;
        int to_set = can_fill ? hands + 1 - excess : 0;
        int to_clear = can_fill ? 0 : excess;
        for (std::size_t bowl = 0; bowl < before.size(); ++bowl) {
            if (is_open[bowl]) {
                if (to_set-- > 0) after[bowl] |= bit;
            } else if ((before[bowl] & bit) != 0 && to_clear-- > 0) {
                is_open[bowl] = true;
                ++open;
            } else {
                after[bowl] |= before[bowl] & bit;
            }
        }
    }
    return after;
}

int main() {
    std::size_t count = 0;
    int hands = 0;
    std::cin >> count >> hands;
    Bowls bowls(count);
    for (int& nuts : bowls) std::cin >> nuts;
    bool my_turn = balanced(bowls, hands) != bowls;
    std::cout << (my_turn ? "First" : "Second") << std::endl;
    for (; std::cin && bowls != Bowls(count); my_turn = !my_turn) {
        if (my_turn) {
            bowls = balanced(bowls, hands);
            for (const int nuts : bowls) std::cout << nuts << ' ';
            std::cout << std::endl;
        } else {
            for (int& nuts : bowls) std::cin >> nuts;
        }
    }
}
