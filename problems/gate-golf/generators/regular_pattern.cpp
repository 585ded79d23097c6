// A square table with a pattern that a reader can see, and for which a short chip can be designed by hand.
#include <string>
#include <string_view>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

bool names(std::string_view pattern, int row, int input, int size, int width) {
    if (pattern == "staircase") return input <= row + 1;
    if (pattern == "all-but-one") return input != row;
    if (pattern == "windows") return (input - row + size) % size < width;
    if (pattern == "subsets") return ((row + 1) & input) == input;
    // The inputs are the cells of a grid, and a row names the line and the column of one cell.
    return row / width == input / width || row % width == input % width;
}

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto pattern = arguments.one_of("pattern", {"staircase", "all-but-one", "windows", "subsets", "crosses"});
        const auto size = arguments.integer<int>("n", {{min_n}}, {{max_n}});
        const auto width = arguments.integer_or<int>("width", 2, size - 1, 2);
        // These two patterns would begin with a row of one input, which needs no gate.
        const int rows = pattern == "staircase" || pattern == "subsets" ? size - 1 : size;
        out.line(size, rows, arguments.integer("par", rows, {{max_par}}));
        for (int row = 0; row < rows; ++row) {
            std::string text;
            for (int input = 0; input < size; ++input) text += names(pattern, row, input, size, width) ? '1' : '0';
            out.line(text);
        }
    });
}
