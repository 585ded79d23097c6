// Grows each pond by comparing its cells with every cell of the map. O((rc)^2), so it gives up on a large map.
#include <cstdlib>
#include <iostream>
#include <set>
#include <sstream>
#include <vector>

constexpr int most_cells = 5000;

int main() {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    const int cells = rows * columns;
    if (cells > most_cells) {
        std::cerr << "too many cells\n";
        return 1;
    }
    std::vector<char> map(cells);
    for (char& symbol : map) std::cin >> symbol;

    int ponds = 0;
    std::ostringstream lines;
    std::set<int> counted;
    for (int first = 0; first < cells; ++first) {
        if (map[first] != 'W' || !counted.insert(first).second) continue;
        std::vector<int> pond{first};
        std::set<int> shore;
        for (std::size_t done = 0; done < pond.size(); ++done) {
            const int cell = pond[done];
            for (int other = 0; other < cells; ++other) {
                if (std::abs(cell / columns - other / columns) + std::abs(cell % columns - other % columns) != 1)
                    continue;
                if (map[other] == '.') shore.insert(other);
                if (map[other] == 'W' && counted.insert(other).second) pond.push_back(other);
            }
        }
        ++ponds;
        lines << pond.size() << ' ' << shore.size() << '\n';
    }
    std::cout << ponds << '\n' << lines.str();
}
