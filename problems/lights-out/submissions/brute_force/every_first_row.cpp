// Tries every first row of presses, each of which forces the rest. O(2^w h w); it gives up on a wide grid.
#include <iostream>
#include <string>
#include <vector>

constexpr std::size_t widest = 14;

using Grid = std::vector<std::string>;

// The presses that the first row forces, with one more row for those that would be needed below the grid.
Grid chase(const Grid& lamps, const std::string& first_row) {
    const std::size_t width = first_row.size();
    Grid presses{first_row};
    for (std::size_t row = 0; row < lamps.size(); ++row) {
        std::string next = lamps[row];
        for (std::size_t column = 0; column < width; ++column) {
            if (presses[row][column] == '1') next[column] ^= 1;
            if (row > 0 && presses[row - 1][column] == '1') next[column] ^= 1;
            if (column > 0 && presses[row][column - 1] == '1') next[column] ^= 1;
            if (column + 1 < width && presses[row][column + 1] == '1') next[column] ^= 1;
        }
        presses.push_back(next);
    }
    return presses;
}

int main() {
    std::size_t height = 0;
    std::size_t width = 0;
    std::cin >> height >> width;
    Grid lamps(height);
    for (std::string& row : lamps) std::cin >> row;
    if (width > widest) {
        std::cerr << "too many first rows\n";
        return 1;
    }
    for (std::size_t chosen = 0; chosen < std::size_t{1} << width; ++chosen) {
        std::string first_row;
        for (std::size_t column = 0; column < width; ++column) first_row += (chosen >> column & 1) != 0 ? '1' : '0';
        const Grid presses = chase(lamps, first_row);
        if (presses.back() != std::string(width, '0')) continue;
        std::cout << "YES\n";
        for (std::size_t row = 0; row < height; ++row) std::cout << presses[row] << '\n';
        return 0;
    }
    std::cout << "NO\n";
}
