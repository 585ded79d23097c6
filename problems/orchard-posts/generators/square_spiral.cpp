// A strip of the width 2 * `width` that winds inwards round the square from -2 * half to 2 * half, with `bends` corners
// on each bank. The strip circles the origin many times, so the partial sums of the shoelace formula are huge.
#include <algorithm>

#include "generators/generator.hpp"
#include "solutions/geometry.hpp"

using xorjudge::geometry::Point;
using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto bends = arguments.integer("bends", 2, {{max_n}} / 2);
        const auto half = arguments.integer("half", bends + 2, {{max_coordinate}} / 2);
        const auto width = arguments.integer("width", 1, half / (bends + 2));

        // Side i is at the bottom, the right, the top or the left in turn, and each is nearer to the origin.
        const auto corner_after = [&](std::int64_t side, std::int64_t inset) {
            const std::int64_t distance = 2 * (half - side * width) - inset;
            Point corner{distance - 2 * width, -distance};
            for (std::int64_t turn = 0; turn < side % 4; ++turn) corner = {-corner.y, corner.x};
            return corner;
        };
        std::vector<Point> corners;
        for (std::int64_t side = 0; side < bends; ++side) corners.push_back(corner_after(side, 0));
        for (std::int64_t side = bends - 1; side >= 0; --side) corners.push_back(corner_after(side, 2 * width));
        if (arguments.one_of("direction", {"anticlockwise", "clockwise"}) == "clockwise") std::ranges::reverse(corners);
        out.line(corners.size());
        for (const Point& corner : corners) out.line(corner.x, corner.y);
    });
}
