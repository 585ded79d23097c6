// A bit above all those of x makes both parts positive.
#include <cstdint>
#include <iostream>

int main() {
    std::int64_t target = 0;
    std::cin >> target;
    const std::int64_t spare = std::int64_t{1} << 60;
    std::cout << spare << ' ' << (spare ^ target) << '\n';
}
