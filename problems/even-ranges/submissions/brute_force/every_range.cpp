// Extends a range from every start, and keeps count of the patterns that have an unpaired sock. O(n^2).
#include <cstdint>
#include <iostream>
#include <map>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::map<int, std::size_t> numbers;
    std::vector<std::size_t> socks(count);
    for (std::size_t& sock : socks) {
        int pattern = 0;
        std::cin >> pattern;
        sock = numbers.emplace(pattern, numbers.size()).first->second;
    }
    std::uint64_t ranges = 0;
    for (std::size_t first = 0; first < count; ++first) {
        std::vector<int> seen(numbers.size());
        int unpaired = 0;
        for (std::size_t last = first; last < count; ++last) {
            unpaired += ++seen[socks[last]] % 2 == 1 ? 1 : -1;
            if (unpaired == 0) ++ranges;
        }
    }
    std::cout << ranges << '\n';
}
