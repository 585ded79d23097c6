// Wrong: never looks at the equations left over after elimination, one of which may read 0 = 1.
#include <bitset>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

using Equation = std::bitset<{{max_side}} + 1>;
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

// For each press below the grid, the presses of the first row that flip it.
std::vector<Equation> coefficients(std::size_t height, std::size_t width) {
    std::vector<Equation> above(width);
    std::vector<Equation> current = above;
    for (std::size_t column = 0; column < width; ++column) current[column].flip(column);
    for (std::size_t row = 0; row < height; ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            above[column] ^= current[column];
            if (column > 0) above[column] ^= current[column - 1];
            if (column + 1 < width) above[column] ^= current[column + 1];
        }
        above.swap(current);
    }
    return current;
}

int main() {
    std::size_t height = 0;
    std::size_t width = 0;
    std::cin >> height >> width;
    Grid lamps(height);
    for (std::string& row : lamps) std::cin >> row;

    std::string first_row(width, '0');
    const std::string constants = chase(lamps, first_row).back();
    std::vector<Equation> equations = coefficients(height, width);
    for (std::size_t row = 0; row < width; ++row) equations[row][width] = constants[row] == '1';
    std::vector<std::size_t> pivots;
    for (std::size_t column = 0; column < width; ++column) {
        const std::size_t rank = pivots.size();
        std::size_t found = rank;
        while (found < width && !equations[found][column]) ++found;
        if (found == width) continue;
        std::swap(equations[rank], equations[found]);
        for (std::size_t row = 0; row < width; ++row) {
            if (row != rank && equations[row][column]) equations[row] ^= equations[rank];
        }
        pivots.push_back(column);
    }
    for (std::size_t row = 0; row < pivots.size(); ++row) first_row[pivots[row]] = equations[row][width] ? '1' : '0';
    const Grid presses = chase(lamps, first_row);
    std::cout << "YES\n";
    for (std::size_t row = 0; row < height; ++row) std::cout << presses[row] << '\n';
}
