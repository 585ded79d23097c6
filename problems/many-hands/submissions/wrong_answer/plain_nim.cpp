// Wrong: leaves an XOR of 0, as if each robot had one hand.
#include <iostream>
#include <vector>

using Bowls = std::vector<int>;

Bowls balanced(Bowls bowls, int) {
    int sum = 0;
    for (const int nuts : bowls) sum ^= nuts;
    for (int& nuts : bowls) {
        if ((nuts ^ sum) >= nuts) continue;
        nuts ^= sum;
        break;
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
