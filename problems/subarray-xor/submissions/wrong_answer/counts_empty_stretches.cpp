// Wrong: a prefix is counted before its partners are looked up, so with k = 0 it pairs with itself.
#include <cstdint>
#include <iostream>
#include <unordered_map>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::uint32_t target = 0;
    std::cin >> count >> target;
    std::unordered_map<std::uint32_t, std::uint32_t> seen{{0, 1}};
    std::uint32_t prefix = 0;
    std::uint64_t stretches = 0;
    for (std::size_t place = 0; place < count; ++place) {
        std::uint32_t value = 0;
        std::cin >> value;
        prefix ^= value;
        ++seen[prefix];
        stretches += seen[prefix ^ target];
    }
    std::cout << stretches << '\n';
}
