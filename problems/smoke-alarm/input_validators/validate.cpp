#include <algorithm>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto rows = in.integer<std::size_t>("r", 1, {{max_side}});
        const auto columns = in.integer<std::size_t>("c", 1, {{max_side}});
        in.newline();
        std::string cells;
        for (std::size_t row = 0; row < rows; ++row) {
            cells += in.word("a row", columns, columns, ".YSE#=");
            in.newline();
        }
        in.require(std::ranges::count(cells, 'Y') == 1, "there must be exactly one Y");
        in.require(std::ranges::count(cells, 'E') > 0, "there must be an exit");
    });
}
