// Wrong: passes every word through register 1, as if it were a temporary. The words arrive, but in too many steps.
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::size_t> source(count + 1);
    for (std::size_t place = 1; place <= count; ++place) std::cin >> source[place];

    std::vector<std::pair<std::size_t, std::size_t>> exchanges;
    std::vector<std::size_t> goal(count + 1);
    for (std::size_t place = 1; place <= count; ++place) goal[source[place]] = place;
    for (std::size_t place = 1; place <= count; ++place) {
        while (goal[place] != place) {
            const std::size_t other = goal[1] != 1 ? goal[1] : place;
            exchanges.emplace_back(1, other);
            std::swap(goal[1], goal[other]);
        }
    }
    std::cout << 3 * exchanges.size() << '\n';
    for (const auto& [x, y] : exchanges) {
        std::cout << x << ' ' << y << '\n' << y << ' ' << x << '\n' << x << ' ' << y << '\n';
    }
}
