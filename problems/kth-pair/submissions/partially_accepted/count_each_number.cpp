// Subtask 3 only: counts the players with each of the V possible numbers, and then the games of each day. O(n + V^2).
#include <iostream>
#include <vector>

constexpr std::size_t numbers = 1 << {{small_bits}};

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    long long game = 0;
    std::cin >> count >> game;
    std::vector<long long> players(numbers);
    for (std::size_t read = 0; read < count; ++read) {
        std::size_t value = 0;
        std::cin >> value;
        if (value >= numbers) {
            std::cerr << "a number is too large\n";
            return 1;
        }
        ++players[value];
    }
    std::vector<long long> games(numbers);
    for (std::size_t second = 0; second < numbers; ++second) {
        games[0] += players[second] * (players[second] - 1) / 2;
        for (std::size_t first = 0; first < second; ++first) games[first ^ second] += players[first] * players[second];
    }
    std::size_t day = 0;
    for (; game > games[day]; ++day) game -= games[day];
    std::cout << day << '\n';
}
