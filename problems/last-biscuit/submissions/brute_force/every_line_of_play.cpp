// Tries every line of play, and remembers nothing. It takes exponential time, so it gives up on a large plate.
#include <iostream>
#include <vector>

constexpr int largest_plate = 40;

bool first_wins(int plate, int small, int large) {
    std::vector<int> amounts{large, small, 1};
    if (plate % 2 == 0) amounts.push_back(plate / 2);
    for (const int taken : amounts) {
        // Emptying the plate loses at once, so only a smaller amount can win.
        if (taken < plate && !first_wins(plate - taken, small, large)) return true;
    }
    return false;
}

int main() {
    int small = 0;
    int large = 0;
    int games = 0;
    std::cin >> small >> large >> games;
    for (int game = 0; game < games; ++game) {
        int plate = 0;
        std::cin >> plate;
        if (plate > largest_plate) {
            std::cerr << "too many biscuits\n";
            return 1;
        }
        std::cout << (first_wins(plate, small, large) ? "First\n" : "Second\n");
    }
}
