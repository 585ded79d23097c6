// Water in the open cells of a grid shape, such as a spiral or a maze. `dams` in 100 of those cells are land instead.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/grids.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto rows = arguments.integer<std::size_t>("r", 1, {{max_side}});
        const auto columns = arguments.integer<std::size_t>("c", 1, {{max_side}});
        const auto dams = arguments.integer_or<std::size_t>("dams", 0, 100, 0);
        Grid map = shaped_grid(random, rows, columns, grid_shape(arguments.text("shape")));
        sprinkle(random, map, '.', 'W', 100 - dams);
        for (std::string& row : map) std::ranges::replace(row, '#', '.');
        write_grid(out, map);
    });
}
