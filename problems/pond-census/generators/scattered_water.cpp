// A map in which each cell is water with a chance of `water` in 100. Near 59, the ponds are large and very ragged.
#include "generators/generator.hpp"
#include "generators/grids.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto rows = arguments.integer<std::size_t>("r", 1, {{max_side}});
        const auto columns = arguments.integer<std::size_t>("c", 1, {{max_side}});
        Grid map = shaped_grid(random, rows, columns, GridShape::open);
        sprinkle(random, map, '.', 'W', arguments.integer<std::size_t>("water", 0, 100));
        write_grid(out, map);
    });
}
