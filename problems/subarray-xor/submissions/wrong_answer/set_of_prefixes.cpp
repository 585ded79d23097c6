// Wrong: a set remembers whether a prefix has occurred, but not how often.
#include <cstdint>
#include <iostream>
#include <unordered_set>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::uint32_t target = 0;
    std::cin >> count >> target;
    std::unordered_set<std::uint32_t> seen{0};
    std::uint32_t prefix = 0;
    std::uint64_t stretches = 0;
    for (std::size_t place = 0; place < count; ++place) {
        std::uint32_t value = 0;
        std::cin >> value;
        prefix ^= value;
        stretches += seen.count(prefix ^ target);
        seen.insert(prefix);
    }
    std::cout << stretches << '\n';
}
