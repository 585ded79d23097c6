// Tests every marked point of the bounding box against every side. A point is inside if a ray to the right crosses the
// fence an odd number of times. O(n) for each point, so it gives up on a large orchard.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::int64_t most_points = 100'000;

struct Point {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<Point> corners(count);
    for (Point& corner : corners) std::cin >> corner.x >> corner.y;
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [bottom, top] = std::ranges::minmax(corners, {}, &Point::y);
    if ((right.x - left.x) * (top.y - bottom.y) > most_points) {
        std::cerr << "too many points\n";
        return 1;
    }
    int posts = 0;
    int trees = 0;
    for (std::int64_t x = left.x; x <= right.x; ++x) {
        for (std::int64_t y = bottom.y; y <= top.y; ++y) {
            if ((x + y) % 2 != 0) continue;
            bool is_on_fence = false;
            bool is_inside = false;
            for (std::size_t side = 0; side < count; ++side) {
                Point low = corners[side];
                Point high = corners[(side + 1) % count];
                if (low.y > high.y) std::swap(low, high);
                const std::int64_t cross = (low.x - x) * (high.y - y) - (low.y - y) * (high.x - x);
                const std::int64_t dot = (low.x - x) * (high.x - x) + (low.y - y) * (high.y - y);
                if (cross == 0 && dot <= 0) is_on_fence = true;
                if (low.y <= y && y < high.y && cross > 0) is_inside = !is_inside;
            }
            if (is_on_fence) ++posts;
            if (is_inside && !is_on_fence) ++trees;
        }
    }
    std::cout << posts << ' ' << trees << '\n';
}
