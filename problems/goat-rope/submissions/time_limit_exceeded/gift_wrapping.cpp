// Too slow: from each corner, scans the posts to its right for the steepest step. The posts are sorted, and a
// vectorised pass skips each block that has nothing above the best line so far. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <map>
#include <numbers>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

constexpr std::size_t block_size = 1024;

std::size_t next_corner(const std::vector<int>& xs, const std::vector<int>& ys, std::size_t corner) {
    std::size_t best = corner + 1;
    const auto depth = [&](std::size_t post) {
        return std::int64_t{ys[best] - ys[corner]} * (xs[post] - xs[corner]) -
               std::int64_t{xs[best] - xs[corner]} * (ys[post] - ys[corner]);
    };
    for (std::size_t begin = best; begin < xs.size(); begin += block_size) {
        const std::size_t end = std::min(begin + block_size, xs.size());
        std::int64_t signs = 0;
        for (std::size_t post = begin; post < end; ++post) signs |= depth(post);
        if (signs >= 0) continue;
        for (std::size_t post = begin; post < end; ++post) {
            if (depth(post) <= 0) best = post;
        }
    }
    return best;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    int radius = 0;
    std::cin >> count >> radius;
    std::map<int, int> highest;
    for (int x = 0, y = 0; std::cin >> x >> y;) highest[x] = std::max(highest[x], y);
    std::vector<int> xs;
    std::vector<int> ys;
    for (const auto& [x, y] : highest) {
        xs.push_back(x);
        ys.push_back(y);
    }
    double length = std::numbers::pi * radius + ys.front() + ys.back();
    for (std::size_t corner = 0; corner + 1 < xs.size();) {
        const std::size_t next = next_corner(xs, ys, corner);
        length += std::hypot(xs[next] - xs[corner], ys[next] - ys[corner]);
        corner = next;
    }
    std::cout << std::fixed << std::setprecision(10) << length << '\n';
}
