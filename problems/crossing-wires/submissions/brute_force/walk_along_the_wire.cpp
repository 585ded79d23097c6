// Walks along the first wire in steps so fine that it visits every point where a contact can start or end, and counts
// the visited points that are on the second wire. O(C^2) for coordinates up to C, so it gives up on large ones.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

constexpr std::int64_t largest_coordinate = 200;

struct Point {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

const char* contact(const std::vector<Point>& ends) {
    const Point first{ends[1].x - ends[0].x, ends[1].y - ends[0].y};
    const Point second{ends[3].x - ends[2].x, ends[3].y - ends[2].y};
    // Lines meet at a multiple of 1 / determinant. An overlap starts and ends at points with integer coordinates.
    const std::int64_t determinant = std::abs(first.x * second.y - first.y * second.x);
    const std::int64_t steps = determinant != 0 ? determinant : std::max(std::abs(first.x), std::abs(first.y));
    int common = 0;
    bool is_at_an_end = false;
    for (std::int64_t step = 0; step <= steps; ++step) {
        const auto towards = [&](const Point& end) {
            return Point{(end.x - ends[0].x) * steps - first.x * step, (end.y - ends[0].y) * steps - first.y * step};
        };
        const Point back = towards(ends[2]);
        const Point ahead = towards(ends[3]);
        const std::int64_t dot = back.x * ahead.x + back.y * ahead.y;
        if (back.x * ahead.y != back.y * ahead.x || dot > 0) continue;
        ++common;
        is_at_an_end = step == 0 || step == steps || dot == 0;
    }
    if (common == 0) return "apart";
    if (common > 1) return "overlap";
    return is_at_an_end ? "touch" : "cross";
}

int main() {
    int pairs = 0;
    std::cin >> pairs;
    for (int pair = 0; pair < pairs; ++pair) {
        std::vector<Point> ends(4);
        for (Point& end : ends) {
            std::cin >> end.x >> end.y;
            if (std::max(std::abs(end.x), std::abs(end.y)) > largest_coordinate) {
                std::cerr << "too large a coordinate\n";
                return 1;
            }
        }
        std::cout << contact(ends) << '\n';
    }
}
