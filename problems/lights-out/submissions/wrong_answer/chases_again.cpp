// Wrong: presses the first row wherever the last row stays lit, chases again, and gives up after many rounds. That
// solves some sizes, such as 79 by 79, but the rounds may go in a circle. O(hw / 64) a round.
#include <bitset>
#include <iostream>
#include <string>
#include <vector>

using Row = std::bitset<{{max_side}}>;

constexpr int most_rounds = 2000;

int main() {
    std::size_t height = 0;
    std::size_t width = 0;
    std::cin >> height >> width;
    std::vector<Row> lamps(height);
    for (Row& row : lamps) std::cin >> row;
    const Row inside(std::string(width, '1'));
    // There is one more row of presses above the grid, and one below.
    std::vector<Row> presses(height + 2);
    for (int round = 0; round < most_rounds; ++round) {
        for (std::size_t row = 1; row <= height; ++row) {
            const Row& here = presses[row];
            presses[row + 1] = (lamps[row - 1] ^ presses[row - 1] ^ here ^ here << 1 ^ here >> 1) & inside;
        }
        if (presses.back().none()) {
            std::cout << "YES\n";
            for (std::size_t row = 1; row <= height; ++row) {
                std::cout << presses[row].to_string().substr(inside.size() - width) << '\n';
            }
            return 0;
        }
        presses[1] ^= presses.back();
    }
    std::cout << "NO\n";
}
