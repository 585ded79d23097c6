// One question for each bit.
#include <cstdint>
#include <iostream>

int main() {
    std::int64_t found = 0;
    for (int bit = 0; bit < 60; ++bit) {
        std::cout << "? " << (std::int64_t{1} << bit) << std::endl;
        std::int64_t reply = 0;
        std::cin >> reply;
        found |= reply << bit;
    }
    std::cout << "! " << found << std::endl;
}
