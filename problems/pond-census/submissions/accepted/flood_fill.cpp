// Fills each pond from its first cell. Every cell remembers the last pond that looked at it, so a pond counts each cell
// of its shore once. O(rc).
#include <iostream>
#include <string>
#include <vector>

struct Pond {
    int area = 0;
    int shore = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::cin >> rows >> columns;
    // All the rows in one string, in a frame of spaces, which are neither water nor land.
    const std::size_t width = columns + 1;
    std::string map(width, ' ');
    for (std::string row; std::cin >> row;) map += row + ' ';
    map.append(width, ' ');

    std::vector<Pond> ponds;
    std::vector<std::size_t> last_pond(map.size());
    for (std::size_t first = 0; first < map.size(); ++first) {
        if (map[first] != 'W' || last_pond[first] != 0) continue;
        Pond& pond = ponds.emplace_back();
        last_pond[first] = ponds.size();
        for (std::vector<std::size_t> stack{first}; !stack.empty();) {
            const std::size_t cell = stack.back();
            stack.pop_back();
            ++pond.area;
            for (const std::size_t next : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (last_pond[next] == ponds.size()) continue;
                last_pond[next] = ponds.size();
                if (map[next] == 'W') stack.push_back(next);
                if (map[next] == '.') ++pond.shore;
            }
        }
    }
    std::cout << ponds.size() << '\n';
    for (const Pond& pond : ponds) std::cout << pond.area << ' ' << pond.shore << '\n';
}
