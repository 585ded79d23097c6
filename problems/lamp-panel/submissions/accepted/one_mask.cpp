// The lamps are the bits of one integer, and each command is one bit operation with the mask of its lamp. O(q).
#include <cstdint>
#include <iostream>
#include <string>

int main() {
    std::uint64_t reading = 0;
    int commands = 0;
    std::cin >> reading >> commands;
    for (int command = 0; command < commands; ++command) {
        std::string word;
        int lamp = 0;
        std::cin >> word >> lamp;
        const std::uint64_t mask = 1ULL << lamp;
        if (word == "test") {
            std::cout << ((reading & mask) != 0 ? "lit" : "dark") << '\n';
            continue;
        }
        if (word == "on") reading |= mask;
        if (word == "off") reading &= ~mask;
        if (word == "flip") reading ^= mask;
        std::cout << reading << '\n';
    }
}
