// Subtask 2: keeps the best joy for each weight, in O(nc). For a large capacity it rounds the weights up to a coarser
// unit, and so misses the crates that are exactly full.
#include <algorithm>
#include <iostream>
#include <vector>

constexpr int most_units = 500'000;

int main() {
    int count = 0;
    int capacity = 0;
    std::cin >> count >> capacity;
    const int unit = capacity / most_units + 1;
    std::vector<int> free_back(capacity / unit + 1);
    std::vector<int> any_back = free_back;
    for (int thing = 0; thing < count; ++thing) {
        int weight = 0;
        int joy = 0;
        std::cin >> weight >> joy;
        const int units = (weight + unit - 1) / unit;
        for (int room = capacity / unit; room >= 0; --room) {
            any_back[room] = std::max(any_back[room], free_back[room] + joy);
            if (room < units) continue;
            any_back[room] = std::max(any_back[room], any_back[room - units] + joy);
            free_back[room] = std::max(free_back[room], free_back[room - units] + joy);
        }
    }
    std::cout << any_back.back() << '\n';
}
