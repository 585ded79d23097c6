// One long corridor. Every second one of its first `smoke` cells has smoke, including the last. You stand in the next
// cell, so the smoke is always one step behind you. There is an exit at the far end, and `exits` more are drawn along
// the way. A separate search from each source of smoke improves the times of the whole corridor again and again.
#include "generators/generator.hpp"
#include "generators/grids.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto rows = arguments.integer<std::size_t>("r", 1, {{max_side}});
        const auto columns = arguments.integer<std::size_t>("c", 2, {{max_side}});
        const GridShape shape = grid_shape(arguments.one_of("shape", {"snake", "spiral"}));
        const std::vector<GridCell> corridor = corridor_cells(rows, columns, shape);
        const auto smoke = arguments.integer<std::size_t>("smoke", 0, corridor.size() - 2);
        const auto exits = arguments.integer<std::size_t>("exits", 0, corridor.size());

        std::string symbols(corridor.size(), '.');
        for (std::size_t behind = 1; behind <= smoke; behind += 2) symbols[smoke - behind] = 'S';
        symbols[smoke] = 'Y';
        symbols.back() = 'E';
        for (const auto place : random_array<std::size_t>(random, exits, smoke + 1, symbols.size() - 1)) {
            symbols[place] = 'E';
        }
        Grid plan(rows, std::string(columns, '#'));
        for (std::size_t place = 0; place < corridor.size(); ++place) {
            plan[corridor[place].row][corridor[place].column] = symbols[place];
        }
        write_grid(out, plan);
    });
}
