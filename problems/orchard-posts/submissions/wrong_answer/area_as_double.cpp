// Wrong: adds up the area in a double, which keeps only 53 bits.
#include <cmath>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::pair<long long, long long>> corners(count);
    for (auto& [x, y] : corners) std::cin >> x >> y;
    long long posts = 0;
    double area = 0;
    for (std::size_t side = 0; side < count; ++side) {
        const auto [x, y] = corners[side];
        const auto [next_x, next_y] = corners[(side + 1) % count];
        posts += std::gcd(next_x - x + next_y - y, next_x - x - next_y + y) / 2;
        area += static_cast<double>(x * next_y - y * next_x) / 2;
    }
    std::cout << posts << ' ' << std::llround(std::abs(area) / 2 - static_cast<double>(posts) / 2 + 1) << '\n';
}
