// Counts every id in both lists, until the counts differ. O(n^2).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> left(count);
    std::vector<std::uint64_t> returned(count - 1);
    for (std::uint64_t& id : left) std::cin >> id;
    for (std::uint64_t& id : returned) std::cin >> id;
    const auto is_short = [&](std::uint64_t id) {
        return std::count(left.begin(), left.end(), id) != std::count(returned.begin(), returned.end(), id);
    };
    std::cout << *std::find_if(left.begin(), left.end(), is_short) << '\n';
}
