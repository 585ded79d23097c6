// Wrong: leaves an even number of stones whenever it can, which wins only if no pile has more than one.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<int> piles(count);
    for (int& pile : piles) std::cin >> pile;
    int total = std::accumulate(piles.begin(), piles.end(), 0);
    bool my_turn = total % 2 == 1;
    std::cout << (my_turn ? "First" : "Second") << std::endl;
    for (int take = 0; total > 0; total -= take, my_turn = !my_turn) {
        auto pile = static_cast<std::size_t>(std::ranges::max_element(piles) - piles.begin()) + 1;
        if (my_turn) {
            take = std::min(2 - total % 2, piles[pile - 1]);
            std::cout << pile << ' ' << take << std::endl;
        } else if (!(std::cin >> pile >> take)) {
            break;
        }
        piles[pile - 1] -= take;
    }
}
