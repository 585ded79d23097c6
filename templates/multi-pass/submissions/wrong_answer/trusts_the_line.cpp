// Prints the last number that it reads.
#include <cstdint>
#include <iostream>

int main() {
    std::int64_t last = 0;
    for (std::int64_t next = 0; std::cin >> next;) last = next;
    std::cout << last << '\n';
}
