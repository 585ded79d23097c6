// Wrong: keeps a row in 32 bits, and so loses the inputs after the 32nd. It builds each row alone.
#include <bit>
#include <cstdint>
#include <iostream>
#include <string>

int main() {
    int inputs = 0;
    int count = 0;
    int par = 0;
    std::cin >> inputs >> count >> par;
    int gates = 0;
    std::string lines;
    for (std::string text; std::cin >> text;) {
        std::uint32_t row = 0;
        for (int input = inputs - 1; input >= 0; --input) row = 2 * row + (text[input] - '0');
        int wire = std::countr_zero(row) + 1;
        for (row &= row - 1; row != 0; row &= row - 1) {
            lines += std::to_string(wire) + ' ' + std::to_string(std::countr_zero(row) + 1) + '\n';
            wire = inputs + ++gates;
        }
    }
    std::cout << gates << '\n' << lines;
}
