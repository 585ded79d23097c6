// An h by w lawn in which `rocks` percent of the cells are rocks, and n commands of which `turns` percent are turns.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto height = arguments.integer<std::size_t>("h", 1, {{max_side}});
        const auto width = arguments.integer<std::size_t>("w", 1, {{max_side}});
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_commands}});
        const auto rocks = arguments.integer<std::uint64_t>("rocks", 0, 100);
        const auto turns = arguments.integer<std::uint64_t>("turns", 0, 100);

        std::string cells(height * width, '.');
        for (char& cell : cells) {
            if (random.chance(rocks, 100)) cell = '#';
        }
        cells[random.index(cells.size())] = 'M';
        std::string commands(count, 'F');
        for (char& command : commands) {
            if (random.chance(turns, 100)) command = random.chance(1, 2) ? 'L' : 'R';
        }
        out.line(height, width);
        for (std::size_t row = 0; row < height; ++row) out.line(cells.substr(row * width, width));
        out.line(commands);
    });
}
