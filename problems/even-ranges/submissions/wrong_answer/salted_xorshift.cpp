// Wrong: xorshift is linear, so if the XOR of four patterns is 0, so is that of their keys, whatever the salt.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

std::uint64_t key_of(std::uint64_t pattern) {
    std::uint64_t word = pattern ^ 0x2545f4914f6cdd1d;
    word ^= word << 13;
    word ^= word >> 7;
    return word ^ (word << 17);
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
