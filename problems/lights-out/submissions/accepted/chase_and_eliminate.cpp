// The first row of presses forces the rest. That none is needed below the grid gives w equations in those w unknowns,
// which Gaussian elimination solves. O((h + w) w^2 / 64).
#include <iostream>
#include <string>
#include <vector>

#include "solutions/gf2_elimination.hpp"

using xorjudge::Gf2Vector;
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
std::vector<Gf2Vector> coefficients(std::size_t height, std::size_t width) {
    std::vector<Gf2Vector> above(width, Gf2Vector(width));
    std::vector<Gf2Vector> current = above;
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
    const std::vector<Gf2Vector> equations = coefficients(height, width);
    xorjudge::Gf2System system(width);
    for (std::size_t column = 0; column < width; ++column) system.add(equations[column], constants[column] == '1');
    const auto solution = system.solve();
    if (!solution) {
        std::cout << "NO\n";
        return 0;
    }
    for (std::size_t column = 0; column < width; ++column) first_row[column] = (*solution)[column] ? '1' : '0';
    const Grid presses = chase(lamps, first_row);
    std::cout << "YES\n";
    for (std::size_t row = 0; row < height; ++row) std::cout << presses[row] << '\n';
}
