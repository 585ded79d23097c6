// Builds the pyramid, each row in the place of the one below. O(n^2).
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint32_t> row(count);
    for (std::uint32_t& stone : row) std::cin >> stone;
    for (; row.size() > 1; row.pop_back()) {
        for (std::size_t place = 0; place + 1 < row.size(); ++place) row[place] ^= row[place + 1];
    }
    std::cout << row.front() << '\n';
}
