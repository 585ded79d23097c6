// An h by w lawn without rocks, which the mower covers completely, row by row from the top left corner.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto height = arguments.integer<std::size_t>("h", 1, {{max_side}});
        const auto width = arguments.integer<std::size_t>("w", 1, {{max_side}});

        out.line(height, width);
        std::string commands = "R";
        for (std::size_t row = 0; row < height; ++row) {
            std::string cells(width, '.');
            if (row == 0) cells[0] = 'M';
            out.line(cells);
            commands.append(width - 1, 'F');
            commands += row % 2 == 0 ? "RFR" : "LFL";
        }
        out.line(commands);
    });
}
