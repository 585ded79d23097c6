// Counts the ones in every binary place modulo 3, where triples vanish. Two words mark the places whose count is 1 and
// those whose count is 2. O(n) time, O(1) memory.
#include <cstdint>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    std::int32_t once = 0;
    std::int32_t twice = 0;
    for (int read = 0; read < count; ++read) {
        std::int32_t value = 0;
        std::cin >> value;
        once = (once ^ value) & ~twice;
        twice = (twice ^ value) & ~once;
    }
    std::cout << once << '\n';
}
