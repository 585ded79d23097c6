// Subtask 1: counts the ways to each step, but takes the remainder only at the end, long after an overflow. O(n).
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

int main() {
    int count = 0;
    std::string steps;
    std::cin >> count >> steps;
    steps.insert(0, ".");
    std::vector<std::uint64_t> ways(count + 1);
    ways[0] = 1;
    for (int from = 0; from < count; ++from) {
        for (int to = from + 1; to <= from + 3 && to <= count; ++to) {
            if (steps[from] == '.' || steps[to] == '.') ways[to] += ways[from];
        }
    }
    std::cout << ways[count] % {{modulus}} << '\n';
}
