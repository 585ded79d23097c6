// Wrong: sends the word of register i to register p_i, which is the inverse permutation.
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::size_t> source(count + 1);
    for (std::size_t place = 1; place <= count; ++place) std::cin >> source[place];

    std::vector<std::pair<std::size_t, std::size_t>> exchanges;
    for (std::size_t place = 1; place <= count; ++place) {
        while (source[place] != place) {
            const std::size_t other = source[place];
            exchanges.emplace_back(place, other);
            std::swap(source[place], source[other]);
        }
    }
    std::cout << 3 * exchanges.size() << '\n';
    for (const auto& [x, y] : exchanges) {
        std::cout << x << ' ' << y << '\n' << y << ' ' << x << '\n' << x << ' ' << y << '\n';
    }
}
