// Wrong: erases every cell that it has seen, so a land cell between two ponds counts only for the first.
#include <iostream>
#include <string>
#include <utility>
#include <vector>

void erase_pond(std::vector<std::string>& map, std::size_t row, std::size_t column, int& area, int& shore) {
    if (row >= map.size() || column >= map[row].size()) return;
    const char symbol = std::exchange(map[row][column], ' ');
    if (symbol == '.') ++shore;
    if (symbol != 'W') return;
    ++area;
    erase_pond(map, row - 1, column, area, shore);
    erase_pond(map, row + 1, column, area, shore);
    erase_pond(map, row, column - 1, area, shore);
    erase_pond(map, row, column + 1, area, shore);
}

int main() {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::cin >> rows >> columns;
    std::vector<std::string> map(rows);
    for (std::string& row : map) std::cin >> row;
    std::vector<std::pair<int, int>> ponds;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            if (map[row][column] != 'W') continue;
            auto& [area, shore] = ponds.emplace_back();
            erase_pond(map, row, column, area, shore);
        }
    }
    std::cout << ponds.size() << '\n';
    for (const auto& [area, shore] : ponds) std::cout << area << ' ' << shore << '\n';
}
