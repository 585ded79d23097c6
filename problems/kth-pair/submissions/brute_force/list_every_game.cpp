// Lists every game's day and selects the k-th. O(n^2) time and memory, so it gives up when there are too many.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

constexpr std::size_t most_players = 5000;

int main() {
    std::size_t count = 0;
    std::ptrdiff_t game = 0;
    std::cin >> count >> game;
    if (count > most_players) {
        std::cerr << "too many games\n";
        return 1;
    }
    std::vector<int> values(count);
    for (int& value : values) std::cin >> value;
    std::vector<int> days;
    for (std::size_t second = 0; second < count; ++second) {
        for (std::size_t first = 0; first < second; ++first) days.push_back(values[first] ^ values[second]);
    }
    const auto wanted = days.begin() + (game - 1);
    std::nth_element(days.begin(), wanted, days.end());
    std::cout << *wanted << '\n';
}
