// Every pair of wires, in both directions, on a grid of `width` by `height` points. The points are `step` apart, and
// the grid is centred on the origin as nearly as it can be.
#include <algorithm>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

constexpr std::int64_t most_points = 12;  // They give 132 wires, and 17424 pairs.

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto width = arguments.integer("width", 1, most_points);
        const auto height = arguments.integer("height", width == 1 ? 2 : 1, most_points / width);
        const auto step = arguments.integer_or("step", 1, {{max_coordinate}} / (std::max(width, height) / 2), 1);

        const auto x_of = [&](std::int64_t point) { return (point % width - width / 2) * step; };
        const auto y_of = [&](std::int64_t point) { return (point / width - height / 2) * step; };
        std::vector<std::vector<std::int64_t>> wires;
        for (std::int64_t from = 0; from < width * height; ++from) {
            for (std::int64_t to = 0; to < width * height; ++to) {
                if (from != to) wires.push_back({x_of(from), y_of(from), x_of(to), y_of(to)});
            }
        }
        out.line(wires.size() * wires.size());
        for (const auto& first : wires) {
            for (const auto& second : wires) out.line(first, second);
        }
    });
}
