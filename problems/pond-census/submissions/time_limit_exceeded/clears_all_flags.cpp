// Too slow: keeps one flag for each cell of the shore, and clears the flags of the whole map for each pond. O((rc)^2).
#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::cin >> rows >> columns;
    const std::size_t width = columns + 1;
    std::string map(width, ' ');
    for (std::string row; std::cin >> row;) map += row + ' ';
    map.append(width, ' ');

    std::vector<std::pair<int, int>> ponds;
    std::vector<char> is_counted(map.size());
    for (std::size_t first = 0; first < map.size(); ++first) {
        if (map[first] != 'W') continue;
        std::fill(is_counted.begin(), is_counted.end(), char{0});
        auto& [area, shore] = ponds.emplace_back();
        for (std::vector<std::size_t> stack{first}; !stack.empty();) {
            const std::size_t cell = stack.back();
            stack.pop_back();
            if (map[cell] == '.' && std::exchange(is_counted[cell], 1) == 0) ++shore;
            if (map[cell] != 'W') continue;
            map[cell] = ' ';
            ++area;
            stack.insert(stack.end(), {cell - width, cell - 1, cell + 1, cell + width});
        }
    }
    std::cout << ponds.size() << '\n';
    for (const auto& [area, shore] : ponds) std::cout << area << ' ' << shore << '\n';
}
