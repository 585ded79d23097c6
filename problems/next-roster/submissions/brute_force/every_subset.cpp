// Too slow: steps through the sets of available workers in order, until one has the right size. O(2^60) a question.
#include <bit>
#include <cstdint>
#include <iostream>

int main() {
    int questions = 0;
    std::cin >> questions;
    for (int question = 0; question < questions; ++question) {
        std::uint64_t available = 0;
        std::uint64_t roster = 0;
        std::cin >> available >> roster;
        std::uint64_t next = roster;
        do {
            next = (next - available) & available;  // The next subset, or the empty one after the last.
        } while (std::popcount(next) != std::popcount(roster));
        std::cout << next << '\n';
    }
}
