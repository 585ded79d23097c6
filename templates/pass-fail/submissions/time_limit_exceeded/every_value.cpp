// XORs every value. O(x), which is too slow.
#include <cstdint>
#include <iostream>

int main() {
    std::int64_t left = 0;
    std::cin >> left;
    std::int64_t result = 0;
    while (left > 0) result ^= left--;
    std::cout << result << '\n';
}
