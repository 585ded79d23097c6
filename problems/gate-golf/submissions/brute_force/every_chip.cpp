// Tries every chip of m gates, then every chip of m + 1, and so on, so it finds the fewest. It gives up on large
// tables.
#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

constexpr int most_inputs = 6;

std::vector<int> rows;
std::vector<int> wires;
std::vector<std::pair<int, int>> gates;

// Of two gates in a row that could change places, the one with the smaller signal comes first.
bool extend(int gates_left, int rows_left) {
    if (rows_left == 0) return true;
    if (gates_left < rows_left) return false;
    const int count = static_cast<int>(wires.size());
    for (int first = 0; first < count; ++first) {
        for (int second = 0; second < first; ++second) {
            const int signal = wires[first] ^ wires[second];
            if (!gates.empty() && first != count - 1 && signal < wires.back()) continue;
            if (std::ranges::count(wires, signal) > 0) continue;
            wires.push_back(signal);
            gates.emplace_back(first + 1, second + 1);
            if (extend(gates_left - 1, rows_left - static_cast<int>(std::ranges::count(rows, signal)))) return true;
            gates.pop_back();
            wires.pop_back();
        }
    }
    return false;
}

int main() {
    int inputs = 0;
    int count = 0;
    int par = 0;
    std::cin >> inputs >> count >> par;
    if (inputs > most_inputs) return 1;
    for (int input = inputs - 1; input >= 0; --input) wires.push_back(1 << input);
    for (std::string text; std::cin >> text;) rows.push_back(std::stoi(text, nullptr, 2));
    int allowed = count;
    while (!extend(allowed, count)) ++allowed;
    std::cout << gates.size() << '\n';
    for (const auto& [first, second] : gates) std::cout << first << ' ' << second << '\n';
}
