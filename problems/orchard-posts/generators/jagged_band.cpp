// A fence that goes from left to right below the x axis, and back above it. Before they are multiplied by `scale`, the
// corners have different x, and lie in the square from -max to max. The result is mirrored and shifted at random.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "solutions/geometry.hpp"

using xorjudge::geometry::Point;
using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 3, {{max_n}});
        const auto reach = arguments.integer("max", static_cast<std::int64_t>(count) / 2 + 1, {{max_coordinate}});
        const auto scale = arguments.integer_or("scale", 1, {{max_coordinate}} / reach, 1);
        const auto shift = arguments.integer_or("shift", 0, {{max_coordinate}} - reach * scale, 0);

        auto columns = distinct_values(random, count, -reach, reach);
        std::ranges::sort(columns);
        // The two ends are at a height of 0 or 1, and all other corners are strictly above or below both.
        std::vector<Point> corners;
        std::vector<Point> way_back;
        for (const std::int64_t x : columns) {
            const std::int64_t parity = x & 1;
            if (x == columns.front() || x == columns.back()) {
                corners.push_back({x, parity});
                continue;
            }
            const std::int64_t height = 2 * random.integer(1, std::max<std::int64_t>(1, (reach - 1) / 2));
            if (random.chance(1, 2) && height + parity <= reach) {
                way_back.push_back({x, height + parity});
            } else {
                corners.push_back({x, parity - height});
            }
        }
        corners.insert(corners.end(), way_back.rbegin(), way_back.rend());
        std::rotate(corners.begin(), corners.begin() + random.index(count), corners.end());
        const bool is_mirrored = random.chance(1, 2);
        const std::int64_t offset = random.chance(1, 2) ? shift : -shift;
        out.line(count);
        for (Point corner : corners) {
            if (is_mirrored) std::swap(corner.x, corner.y);
            out.line(corner.x * scale + offset, corner.y * scale - offset);
        }
    });
}
