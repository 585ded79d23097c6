// Wrong: removes at most one corner for each new post, so dents stay in the rope.
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <numbers>
#include <vector>

#include "solutions/geometry.hpp"

using namespace xorjudge::geometry;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    int radius = 0;
    std::cin >> count >> radius;
    std::vector<Point> posts(count);
    for (Point& post : posts) std::cin >> post.x >> post.y;
    std::sort(posts.begin(), posts.end());
    posts.push_back({posts.back().x, 0});
    std::vector<Point> rope{Point{posts.front().x, 0}};
    for (const Point& post : posts) {
        if (rope.size() >= 2 && orientation(rope[rope.size() - 2], rope.back(), post) > 0) rope.pop_back();
        rope.push_back(post);
    }
    double length = std::numbers::pi * radius;
    for (std::size_t end = 1; end < rope.size(); ++end) length += distance_between(rope[end - 1], rope[end]);
    std::cout << std::setprecision(12) << length << '\n';
}
