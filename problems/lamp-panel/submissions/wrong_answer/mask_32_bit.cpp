// Wrong: shifts a plain 1, which has only 32 bits, although the result is stored in 64.
#include <iostream>
#include <string>

int main() {
    unsigned long long reading = 0;
    int commands = 0;
    std::cin >> reading >> commands;
    std::string word;
    int lamp = 0;
    while (std::cin >> word >> lamp) {
        // cppcheck-suppress truncLongCastAssignment
        const unsigned long long mask = 1 << lamp;
        if (word == "on") reading |= mask;
        if (word == "off") reading &= ~mask;
        if (word == "flip") reading ^= mask;
        if (word == "test") {
            std::cout << ((reading & mask) != 0 ? "lit" : "dark") << '\n';
        } else {
            std::cout << reading << '\n';
        }
    }
}
