// Wrong: long multiplication with XOR for the sums. It obeys fact 1, but it is another product.
#include <cstdint>
#include <iostream>

int main() {
    int pairs = 0;
    std::cin >> pairs;
    for (std::uint64_t left = 0, right = 0; std::cin >> left >> right;) {
        std::uint64_t product = 0;
        for (; right != 0; right >>= 1, left <<= 1) product ^= left * (right & 1);
        std::cout << product << '\n';
    }
}
