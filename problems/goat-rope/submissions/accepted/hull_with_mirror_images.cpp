// The rope is half of the shortest loop round the posts and their mirror images in the wall: half of the perimeter of
// their convex hull, and half of a circle. O(n log n).
#include <iomanip>
#include <iostream>
#include <numbers>
#include <vector>

#include "solutions/geometry.hpp"

using namespace xorjudge::geometry;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int posts = 0;
    int radius = 0;
    std::cin >> posts >> radius;
    std::vector<Point> points;
    for (int index = 0; index < posts; ++index) {
        Point post;
        std::cin >> post.x >> post.y;
        points.push_back(post);
        points.push_back({post.x, -post.y});
    }
    const std::vector<Point> hull = convex_hull(points);
    double perimeter = 0;
    for (std::size_t corner = 0; corner < hull.size(); ++corner) {
        perimeter += distance_between(hull[corner], hull[(corner + 1) % hull.size()]);
    }
    std::cout << std::setprecision(12) << perimeter / 2 + std::numbers::pi * radius << '\n';
}
