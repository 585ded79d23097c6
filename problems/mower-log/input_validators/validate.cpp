#include <algorithm>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto height = in.integer("h", 1, {{max_side}});
        const auto width = in.integer<std::size_t>("w", 1, {{max_side}});
        in.newline();
        std::string cells;
        for (std::int64_t row = 0; row < height; ++row) {
            cells += in.word("a row", width, width, ".#M");
            in.newline();
        }
        in.require(std::ranges::count(cells, 'M') == 1, "there must be exactly one mower");
        in.word("the commands", 1, {{max_commands}}, "FLR");
        in.newline();
    });
}
