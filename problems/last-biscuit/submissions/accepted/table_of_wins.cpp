// A plate is a win if some move leaves a loss, and the empty plate is a win. One table serves all games. O(N + T).
#include <iostream>
#include <vector>

constexpr int largest_plate = {{max_n}};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int small = 0;
    int large = 0;
    int games = 0;
    std::cin >> small >> large >> games;

    std::vector<bool> wins(largest_plate + 1);
    wins[0] = true;
    for (int plate = 1; plate <= largest_plate; ++plate) {
        for (const int taken : {1, small, large}) {
            if (taken <= plate && !wins[plate - taken]) wins[plate] = true;
        }
        if (plate % 2 == 0 && !wins[plate / 2]) wins[plate] = true;
    }
    for (int game = 0; game < games; ++game) {
        int plate = 0;
        std::cin >> plate;
        std::cout << (wins[plate] ? "First\n" : "Second\n");
    }
}
