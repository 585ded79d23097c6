// Wrong: chases the lights down with no presses in the first row, and takes a lit last row for a NO.
#include <iostream>
#include <string>
#include <vector>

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
    const std::string nothing(width, '0');
    const Grid presses = chase(lamps, nothing);
    if (presses.back() != nothing) {
        std::cout << "NO\n";
        return 0;
    }
    std::cout << "YES\n";
    for (std::size_t row = 0; row < height; ++row) std::cout << presses[row] << '\n';
}
