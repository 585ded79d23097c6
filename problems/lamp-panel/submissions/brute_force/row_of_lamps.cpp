// Keeps each lamp in an array, and adds up the reading after every change, with no bit operators. O(64 q).
#include <array>
#include <cstdint>
#include <iostream>
#include <string>

int main() {
    std::uint64_t start = 0;
    int commands = 0;
    std::cin >> start >> commands;
    std::array<bool, 64> lit{};
    for (bool& lamp : lit) {
        lamp = start % 2 == 1;
        start /= 2;
    }
    for (int command = 0; command < commands; ++command) {
        std::string word;
        std::size_t lamp = 0;
        std::cin >> word >> lamp;
        if (word == "test") {
            std::cout << (lit[lamp] ? "lit" : "dark") << '\n';
            continue;
        }
        lit[lamp] = word == "flip" ? !lit[lamp] : word == "on";
        std::uint64_t reading = 0;
        for (auto digit = lit.rbegin(); digit != lit.rend(); ++digit) reading = 2 * reading + (*digit ? 1 : 0);
        std::cout << reading << '\n';
    }
}
