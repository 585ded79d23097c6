// Presses the buttons that the jury and the team name. Only a NO is taken from the jury on trust.
#include <string>
#include <vector>

#include "generators/checker.hpp"

using namespace xorjudge::setter;
using Grid = std::vector<std::string>;

Grid read_grid(TokenReader& reader, std::size_t height, std::size_t width) {
    Grid grid;
    while (grid.size() < height) {
        grid.push_back(reader.word("a row", width));
        reader.require(grid.back().size() == width, "a row must have ", width, " characters");
        reader.require(grid.back().find_first_not_of("01") == std::string::npos, "a row may hold only 0 and 1");
    }
    return grid;
}

// False for a NO, and true for a YES with presses that work.
bool makes_dark(TokenReader& reader, const Grid& lamps) {
    if (reader.one_of("the verdict", {"YES", "NO"}) == "NO") return false;
    const std::size_t height = lamps.size();
    const std::size_t width = lamps[0].size();
    const Grid presses = read_grid(reader, height, width);
    // The index before 0 wraps round to a huge one, which is outside too.
    const auto pressed = [&](std::size_t row, std::size_t column) {
        return row < height && column < width && presses[row][column] == '1';
    };
    for (std::size_t row = 0; row < height; ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            const bool toggled = pressed(row, column) ^ pressed(row - 1, column) ^ pressed(row + 1, column) ^
                                 pressed(row, column - 1) ^ pressed(row, column + 1);
            reader.require(toggled == (lamps[row][column] == '1'), "the lamp in row ", row + 1, ", column ", column + 1,
                           " ends up lit");
        }
    }
    return true;
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const auto height = checker.input.integer<std::size_t>("h", 1, {{max_side}});
        const auto width = checker.input.integer<std::size_t>("w", 1, {{max_side}});
        const Grid lamps = read_grid(checker.input, height, width);
        const bool jury_can = makes_dark(checker.answer, lamps);
        checker.answer.expect_end();
        const bool team_can = makes_dark(checker.output, lamps);
        ensure(jury_can || !team_can, "the output makes the office dark, but the answer file says NO");
        checker.output.require(team_can == jury_can, "the office can be made dark");
    });
}
