// Spells out each compass direction, tries each move, and keeps the visited cells in a set. O(hw + n log hw).
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

int main() {
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
    std::vector<std::string> lawn(height);
    for (std::string& line : lawn) std::cin >> line;
    std::string commands;
    std::cin >> commands;

    std::pair<int, int> mower;
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            if (lawn[row][column] == 'M') mower = {row, column};
        }
    }
    const std::map<char, char> left_of{{'N', 'W'}, {'W', 'S'}, {'S', 'E'}, {'E', 'N'}};
    const std::map<char, char> right_of{{'N', 'E'}, {'E', 'S'}, {'S', 'W'}, {'W', 'N'}};
    std::set<std::pair<int, int>> visited{mower};
    char facing = 'N';
    for (const char command : commands) {
        if (command == 'L') facing = left_of.at(facing);
        if (command == 'R') facing = right_of.at(facing);
        if (command != 'F') continue;
        auto [row, column] = mower;
        if (facing == 'N') --row;
        if (facing == 'S') ++row;
        if (facing == 'W') --column;
        if (facing == 'E') ++column;
        if (row < 0 || row >= height || column < 0 || column >= width || lawn[row][column] == '#') {
            facing = right_of.at(facing);
        } else {
            mower = {row, column};
            visited.insert(mower);
        }
    }
    std::cout << visited.size() << '\n' << mower.first + 1 << ' ' << mower.second + 1 << '\n';
}
