// Wrong: adds up all moves forwards and backwards, although they may cancel.
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    std::vector<int> jumps(count);
    for (int& jump : jumps) std::cin >> jump;

    std::cout << 2 * std::accumulate(jumps.begin(), jumps.end(), std::int64_t{0}) << '\n';
}
