// Plays out every second, and keeps all the cells where you could be. O((rc)^2), so it gives up on a large plan.
#include <iostream>
#include <vector>

constexpr int most_cells = 5000;

// The cells of the set, and their neighbours.
std::vector<bool> widened(const std::vector<bool>& set, int columns) {
    const int cells = static_cast<int>(set.size());
    std::vector<bool> result = set;
    for (int cell = 0; cell < cells; ++cell) {
        if (!set[cell]) continue;
        if (cell % columns > 0) result[cell - 1] = true;
        if (cell % columns < columns - 1) result[cell + 1] = true;
        if (cell >= columns) result[cell - columns] = true;
        if (cell + columns < cells) result[cell + columns] = true;
    }
    return result;
}

int main() {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    const int cells = rows * columns;
    if (cells > most_cells) {
        std::cerr << "too many cells\n";
        return 1;
    }
    std::vector<char> plan(cells);
    std::vector<bool> smoke(cells);
    std::vector<bool> you(cells);
    for (int cell = 0; cell < cells; ++cell) {
        std::cin >> plan[cell];
        smoke[cell] = plan[cell] == 'S';
        you[cell] = plan[cell] == 'Y';
    }
    std::vector<int> arrival(cells, -1);
    for (int time = 1; time <= cells; ++time) {
        smoke = widened(smoke, columns);
        you = widened(you, columns);
        for (int cell = 0; cell < cells; ++cell) {
            if (plan[cell] == '#') smoke[cell] = false;
            if (plan[cell] == '#' || plan[cell] == '=' || smoke[cell]) you[cell] = false;
            if (you[cell] && arrival[cell] == -1) arrival[cell] = time;
        }
    }
    for (int cell = 0; cell < cells; ++cell) {
        if (plan[cell] == 'E') std::cout << arrival[cell] << '\n';
    }
}
