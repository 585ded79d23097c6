// Subtask 1: tries every set of steps below the top, and checks its moves. O(n 2^n), so it gives up on a large input.
#include <cstdint>
#include <iostream>
#include <string>

constexpr std::size_t most_steps = 24;

bool is_safe_climb(const std::string& steps, std::uint32_t landings) {
    int rise = 0;
    int creaks_in_a_row = 0;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        ++rise;
        if (rise > 3) return false;
        if ((landings >> step & 1) == 0) continue;
        rise = 0;
        creaks_in_a_row = steps[step] == 'x' ? creaks_in_a_row + 1 : 0;
        if (creaks_in_a_row == 2) return false;
    }
    return true;
}

int main() {
    std::size_t count = 0;
    std::string steps;
    std::cin >> count >> steps;
    if (count > most_steps) {
        std::cerr << "too many steps\n";
        return 1;
    }
    const std::uint32_t top = std::uint32_t{1} << (count - 1);
    int ways = 0;
    for (std::uint32_t below = 0; below < top; ++below) ways += is_safe_climb(steps, top | below);
    std::cout << ways << '\n';
}
