// For x = 1 the second part is 0.
#include <cstdint>
#include <iostream>

int main() {
    std::int64_t whole = 0;
    std::cin >> whole;
    std::cout << "1 " << (whole ^ 1) << '\n';
}
