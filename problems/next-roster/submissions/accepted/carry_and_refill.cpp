// Adding the lowest set bit clears the lowest run of workers, and carries into the next free place. The lowest
// available workers then fill the roster up. O(60) a question.
#include <bit>
#include <cstdint>
#include <iostream>

std::uint64_t lowest_bit(std::uint64_t set) {
    return set & -set;
}

std::uint64_t next_roster(std::uint64_t available, std::uint64_t roster) {
    // Ones in the unavailable places pass the carry on. After the last roster it leaves the word, and nobody remains.
    std::uint64_t next = ((roster | ~available) + lowest_bit(roster)) & available;
    while (std::popcount(next) < std::popcount(roster)) next |= lowest_bit(available & ~next);
    return next;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int questions = 0;
    std::cin >> questions;
    for (int question = 0; question < questions; ++question) {
        std::uint64_t available = 0;
        std::uint64_t roster = 0;
        std::cin >> available >> roster;
        std::cout << next_roster(available, roster) << '\n';
    }
}
