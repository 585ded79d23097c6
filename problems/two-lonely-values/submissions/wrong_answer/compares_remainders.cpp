// Wrong: takes two values to be equal if they have the same remainder modulo a large prime. O(n).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint64_t prime = 998'244'353;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> values(count);
    for (std::uint64_t& value : values) std::cin >> value;
    std::vector<bool> is_odd(prime);
    for (const std::uint64_t value : values) is_odd[value % prime].flip();
    std::erase_if(values, [&](std::uint64_t value) { return !is_odd[value % prime]; });
    std::ranges::sort(values);
    for (const std::uint64_t value : values) std::cout << value << ' ';
    std::cout << '\n';
}
