// A straight part joins two posts if no post is above their line, or on it between them. The rope also has two upright
// parts, and turns through half of a circle. O(n^3), so it gives up on many posts.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <map>
#include <numbers>

constexpr int most_posts = 300;

int main() {
    int count = 0;
    int radius = 0;
    std::cin >> count >> radius;
    if (count > most_posts) {
        std::cerr << "too many posts\n";
        return 1;
    }
    std::map<std::int64_t, std::int64_t> highest;
    for (std::int64_t x = 0, y = 0; std::cin >> x >> y;) highest[x] = std::max(highest[x], y);
    if (highest.empty()) return 1;
    double length = std::numbers::pi * radius + highest.begin()->second + highest.rbegin()->second;
    for (const auto& [left_x, left_y] : highest) {
        for (const auto& [right_x, right_y] : highest) {
            if (left_x >= right_x) continue;
            bool is_side = true;
            for (const auto& [x, y] : highest) {
                const std::int64_t above = (right_x - left_x) * (y - left_y) - (right_y - left_y) * (x - left_x);
                if (above > 0 || (above == 0 && left_x < x && x < right_x)) is_side = false;
            }
            if (is_side) length += std::hypot(right_x - left_x, right_y - left_y);
        }
    }
    std::cout << std::fixed << std::setprecision(10) << length << '\n';
}
