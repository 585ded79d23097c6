// A grid shape in which `walls` in 100 of the open cells become walls, and `grilles` in 100 of the walls become
// grilles. You, the exits and the smoke take random open cells, as far as there is room.
#include "generators/generator.hpp"
#include "generators/grids.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto rows = arguments.integer<std::size_t>("r", 1, {{max_side}});
        const auto columns = arguments.integer<std::size_t>("c", 2, {{max_side}});
        const auto exits = arguments.integer<std::size_t>("exits", 1, rows * columns - 1);
        const auto smoke = arguments.integer<std::size_t>("smoke", 0, rows * columns - 1 - exits);

        Grid plan = shaped_grid(random, rows, columns, grid_shape(arguments.text("shape")));
        sprinkle(random, plan, '.', '#', arguments.integer_or<std::size_t>("walls", 0, 100, 0));
        sprinkle(random, plan, '#', '=', arguments.integer_or<std::size_t>("grilles", 0, 100, 0));
        plan[0].replace(0, 2, "..");  // There is always room for you and one exit.
        const std::vector<GridCell> open = cells_with(plan, '.');
        const std::string symbols = "Y" + std::string(exits, 'E') + std::string(smoke, 'S');
        const std::size_t count = std::min(symbols.size(), open.size());
        const auto places = distinct_values<std::size_t>(random, count, 0, open.size() - 1);
        for (std::size_t index = 0; index < count; ++index) {
            const GridCell cell = open[places[index]];
            plan[cell.row][cell.column] = symbols[index];
        }
        write_grid(out, plan);
    });
}
