// Follows the log. The directions are numbered clockwise, and a border of rocks stands for the wall. O(hw + n).
#include <iostream>
#include <string>
#include <vector>

constexpr int row_step[] = {-1, 0, 1, 0};
constexpr int column_step[] = {0, 1, 0, -1};

int main() {
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
    std::vector<std::string> lawn(height + 2, std::string(width + 2, '#'));
    int row = 0;
    int column = 0;
    for (int line = 1; line <= height; ++line) {
        for (int place = 1; place <= width; ++place) {
            std::cin >> lawn[line][place];
            if (lawn[line][place] != 'M') continue;
            row = line;
            column = place;
        }
    }
    std::string commands;
    std::cin >> commands;

    int direction = 0;
    int mown = 1;
    for (const char command : commands) {
        char& ahead = lawn[row + row_step[direction]][column + column_step[direction]];
        if (command == 'L') {
            direction = (direction + 3) % 4;
        } else if (command == 'R' || ahead == '#') {
            direction = (direction + 1) % 4;
        } else {
            row += row_step[direction];
            column += column_step[direction];
            if (ahead == '.') ++mown;
            ahead = 'M';
        }
    }
    std::cout << mown << '\n' << row << ' ' << column << '\n';
}
