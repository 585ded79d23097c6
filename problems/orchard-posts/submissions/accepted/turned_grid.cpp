// Turned by 45 degrees and scaled, the marked points are all the integer points. The shoelace formula and Pick's
// theorem then count the trees. O(n log C) for coordinates up to C.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <vector>

#include "solutions/geometry.hpp"

using xorjudge::geometry::Point;

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<Point> corners(count);
    for (Point& corner : corners) {
        std::cin >> corner.x >> corner.y;
        corner = {(corner.x + corner.y) / 2, (corner.y - corner.x) / 2};
    }
    std::int64_t posts = 0;
    for (std::size_t corner = 0; corner < count; ++corner) {
        const Point side = corners[(corner + 1) % count] - corners[corner];
        posts += std::gcd(side.x, side.y);
    }
    const std::int64_t twice_area = std::abs(xorjudge::geometry::twice_signed_area(corners));
    std::cout << posts << ' ' << (twice_area - posts + 2) / 2 << '\n';
}
