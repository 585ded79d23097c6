// A dark h by w grid after random presses, which can always be undone; and then `strays` lamps toggled on their own.
// At a size where solutions are not unique, random lamps seldom have any.
#include <string>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto height = arguments.integer<std::size_t>("h", 1, {{max_side}});
        const auto width = arguments.integer<std::size_t>("w", 1, {{max_side}});
        const auto strays = arguments.integer_or<std::size_t>("strays", 0, height * width, 0);

        std::vector<std::string> lamps(height, std::string(width, '0'));
        // The index before 0 wraps round to a huge one, which is outside too.
        const auto toggle = [&](std::size_t row, std::size_t column) {
            if (row < height && column < width) lamps[row][column] ^= 1;
        };
        for (std::size_t row = 0; row < height; ++row) {
            for (std::size_t column = 0; column < width; ++column) {
                if (!random.chance(1, 2)) continue;
                toggle(row, column);
                toggle(row - 1, column);
                toggle(row + 1, column);
                toggle(row, column - 1);
                toggle(row, column + 1);
            }
        }
        for (const std::size_t cell : distinct_values<std::size_t>(random, strays, 0, height * width - 1)) {
            toggle(cell / width, cell % width);
        }
        out.line(height, width);
        for (const std::string& row : lamps) out.line(row);
    });
}
