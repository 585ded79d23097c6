// Wrong: it takes every range whose patterns XOR to 0 for a good one, but 1 ^ 2 ^ 3 is 0 too.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> prefixes(count + 1);
    for (std::size_t place = 0; place < count; ++place) {
        std::uint64_t pattern = 0;
        std::cin >> pattern;
        prefixes[place + 1] = prefixes[place] ^ pattern;
    }
    std::sort(prefixes.begin(), prefixes.end());
    std::uint64_t ranges = 0;
    std::uint64_t equal_before = 0;
    for (std::size_t place = 1; place <= count; ++place) {
        equal_before = prefixes[place] == prefixes[place - 1] ? equal_before + 1 : 0;
        ranges += equal_before;
    }
    std::cout << ranges << '\n';
}
