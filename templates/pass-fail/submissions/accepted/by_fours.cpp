// Four integers in a row, from a multiple of four, have the XOR 0. So only the last few count. O(1).
#include <cstdint>
#include <iostream>

int main() {
    std::int64_t last = 0;
    std::cin >> last;
    std::int64_t result = 0;
    for (std::int64_t value = last - last % 4; value <= last; ++value) result ^= value;
    std::cout << result << '\n';
}
