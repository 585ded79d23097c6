// Wires on a small grid of `width` by `height` points, sheared until it is as long as `max` allows. The shear keeps
// areas, so the wires are huge and almost parallel, while their cross products stay tiny. With a height of 1, both
// wires are on one line.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "solutions/geometry.hpp"

using xorjudge::geometry::Point;
using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto pairs = arguments.integer("t", 1, {{max_t}});
        const auto width = arguments.integer("width", 2, 100);
        const auto height = arguments.integer("height", 1, 100);
        const auto reach = arguments.integer_or("max", width + height, {{max_coordinate}}, {{max_coordinate}});

        const std::int64_t longest = 2 * reach / (width + height - 2);
        out.line(pairs);
        for (std::int64_t pair = 0; pair < pairs; ++pair) {
            // Euclid's algorithm in reverse: the cross product of the two steps is always 1 or -1.
            Point along{1, 0};
            Point across{0, 1};
            while (true) {
                const std::int64_t times = random.integer(1, 3);
                const Point longer{across.x + times * along.x, across.y + times * along.y};
                if (std::max(longer.x, longer.y) > longest) break;
                across = along;
                along = longer;
            }
            const std::int64_t mirror = random.chance(1, 2) ? -1 : 1;
            std::vector<std::int64_t> coordinates;
            for (int wire = 0; wire < 2; ++wire) {
                for (const std::int64_t point : distinct_values(random, 2, 0, width * height - 1)) {
                    const std::int64_t column = point % width;
                    const std::int64_t row = point / width;
                    coordinates.push_back(mirror * (column * along.x + row * across.x - reach));
                    coordinates.push_back(column * along.y + row * across.y - reach);
                }
            }
            out.line(coordinates);
        }
    });
}
