// Lists the lost positions from the rules alone: a position is lost if no move leads to a lost one. It gives up when
// there are too many positions.
#include <cstdlib>
#include <iostream>
#include <vector>

using Bowls = std::vector<int>;

constexpr int most_positions = 5000;

bool is_move(const Bowls& from, const Bowls& to, int hands) {
    int changed = 0;
    for (std::size_t bowl = 0; bowl < from.size(); ++bowl) {
        if (to[bowl] > from[bowl]) return false;
        if (to[bowl] < from[bowl]) ++changed;
    }
    return changed >= 1 && changed <= hands;
}

// A lost position that one move reaches, or the position itself if there is none.
Bowls reply(const Bowls& position, const std::vector<Bowls>& lost, int hands) {
    for (const Bowls& next : lost) {
        if (is_move(position, next, hands)) return next;
    }
    return position;
}

// A position's number has one digit for each bowl, so every move leads to a smaller number.
Bowls balanced(const Bowls& start, int hands) {
    int positions = 1;
    for (const int nuts : start) {
        positions *= nuts + 1;
        if (positions > most_positions) std::exit(1);
    }
    std::vector<Bowls> lost;
    for (int number = 0; number < positions; ++number) {
        Bowls position;
        int rest = number;
        for (const int nuts : start) {
            position.push_back(rest % (nuts + 1));
            rest /= nuts + 1;
        }
        if (reply(position, lost, hands) == position) lost.push_back(position);
    }
    return reply(start, lost, hands);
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
