// Wrong: fetches each word as selection sort does, even from the register that wants it, which clears that register.
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::size_t> source(count + 1);
    for (std::size_t place = 1; place <= count; ++place) std::cin >> source[place];

    std::vector<std::pair<std::size_t, std::size_t>> exchanges;
    std::vector<std::size_t> held(count + 1);
    for (std::size_t place = 1; place <= count; ++place) held[place] = place;
    for (std::size_t place = 1; place < count; ++place) {
        std::size_t other = place;
        while (held[other] != source[place]) ++other;
        exchanges.emplace_back(place, other);
        std::swap(held[place], held[other]);
    }
    std::cout << 3 * exchanges.size() << '\n';
    for (const auto& [x, y] : exchanges) {
        std::cout << x << ' ' << y << '\n' << y << ' ' << x << '\n' << x << ' ' << y << '\n';
    }
}
