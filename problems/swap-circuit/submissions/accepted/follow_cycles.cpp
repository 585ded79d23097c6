// Three XORs exchange two registers, and a cycle of k registers needs k - 1 exchanges, each of which settles one
// register and passes the word of the first one on. O(n).
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::size_t> source(count + 1);
    for (std::size_t place = 1; place <= count; ++place) std::cin >> source[place];

    std::vector<std::pair<std::size_t, std::size_t>> exchanges;
    std::vector<bool> settled(count + 1);
    for (std::size_t start = 1; start <= count; ++start) {
        for (std::size_t place = start; !settled[place]; place = source[place]) {
            settled[place] = true;
            if (source[place] != start) exchanges.emplace_back(place, source[place]);
        }
    }
    std::cout << 3 * exchanges.size() << '\n';
    for (const auto& [x, y] : exchanges) {
        std::cout << x << ' ' << y << '\n' << y << ' ' << x << '\n' << x << ' ' << y << '\n';
    }
}
