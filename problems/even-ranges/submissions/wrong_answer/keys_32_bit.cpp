// Wrong: the keys are well mixed, but 32 bits are too few for 4.5 * 10^10 ranges.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

std::uint32_t key_of(std::uint64_t pattern) {
    std::uint64_t word = pattern * 0x9e3779b97f4a7c15 + 12345;
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
    return static_cast<std::uint32_t>(word ^ (word >> 31));
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> prefixes(count + 1);
    for (std::size_t place = 0; place < count; ++place) {
        std::uint64_t pattern = 0;
        std::cin >> pattern;
        prefixes[place + 1] = prefixes[place] ^ key_of(pattern);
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
