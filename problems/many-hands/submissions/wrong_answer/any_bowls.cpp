// Wrong: clears the extra ones of each column in the first bowls that have them, which can need too many hands.
#include <iostream>
#include <vector>

using Bowls = std::vector<int>;

Bowls balanced(Bowls bowls, int hands) {
    for (int bit = 1 << 20; bit > 0; bit /= 2) {
        int ones = 0;
        for (const int nuts : bowls) ones += (nuts & bit) != 0 ? 1 : 0;
        int excess = ones % (hands + 1);
        for (int& nuts : bowls) {
            if ((nuts & bit) != 0 && excess-- > 0) nuts = (nuts ^ bit) | (bit - 1);
        }
    }
    return bowls;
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
