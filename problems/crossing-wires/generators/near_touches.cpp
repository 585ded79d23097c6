// One wire is as long as `max` allows. An end of the other wire is on it, or is an integer point that is as near to it
// as possible. The last end is anywhere, so the wires meet at a wide angle, and a tolerance takes a miss for a touch.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "solutions/geometry.hpp"

using xorjudge::geometry::Point;
using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto pairs = arguments.integer("t", 1, {{max_t}});
        const auto reach = arguments.integer("max", 1, {{max_coordinate}});

        out.line(pairs);
        for (std::int64_t pair = 0; pair < pairs; ++pair) {
            // Euclid's algorithm in reverse: the cross product of the two steps is always 1 or -1.
            Point along{1, 0};
            Point across{0, 1};
            while (true) {
                const std::int64_t times = random.integer(1, 3);
                const Point longer{across.x + times * along.x, across.y + times * along.y};
                if (std::max(longer.x, longer.y) > reach) break;
                across = along;
                along = longer;
            }
            const std::int64_t side = random.integer(-1, 1);
            const Point close{side * across.x, side * across.y};
            Point distant;
            distant.x = random.integer(-reach, reach);
            distant.y = random.integer(-reach, reach);
            if (distant == close) distant = along;
            std::vector<std::vector<Point>> wires{{Point{} - along, along}, {close, distant}};
            shuffle(random, wires);
            std::vector<std::int64_t> coordinates;
            for (std::vector<Point>& ends : wires) {
                shuffle(random, ends);
                for (const Point& end : ends) coordinates.insert(coordinates.end(), {end.x, end.y});
            }
            out.line(coordinates);
        }
    });
}
