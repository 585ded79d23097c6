// Subtask 2 only: the first game is between two numbers that are neighbours in sorted order. O(n log n).
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    long long game = 0;
    std::cin >> count >> game;
    std::vector<int> values(count);
    for (int& value : values) std::cin >> value;
    std::sort(values.begin(), values.end());
    int day = values[0] ^ values[1];
    for (std::size_t place = 2; place < count; ++place) day = std::min(day, values[place - 1] ^ values[place]);
    std::cout << day << '\n';
}
