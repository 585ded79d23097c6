// x leaves the top bit clear, so that bit tells whether the message was flipped.
#include <cstdint>
#include <iostream>

int main() {
    std::int64_t value = 0;
    std::cin >> value;
    if (value == 0) std::cin >> value;
    if (value >> 60 != 0) value ^= (std::int64_t{1} << 61) - 1;
    std::cout << value << '\n';
}
