// Too slow: keeps the size while the next stripe fits, and tests each larger size with the vectorised memcmp, but only
// if its last stripe fits. O(n^2).
#include <cstdint>
#include <cstring>
#include <iostream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t size = 0;
    std::string pattern;
    std::cin >> count >> size >> pattern;
    std::uint64_t total = 0;
    for (std::size_t last = 0; last < count; ++last) {
        for (bool is_new = false; size <= last; ++size, is_new = true) {
            if (pattern[last] != pattern[last - size]) continue;
            if (!is_new || std::memcmp(pattern.data(), pattern.data() + size, last - size) == 0) break;
        }
        total += size;
    }
    std::cout << total << '\n';
}
