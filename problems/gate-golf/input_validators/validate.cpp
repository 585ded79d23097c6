// That the par can be reached is shown by the accepted solutions, which must get all the points.
#include <algorithm>
#include <set>
#include <string>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto inputs = in.integer<std::size_t>("n", {{min_n}}, {{max_n}});
        const auto count = in.integer<std::size_t>("m", {{min_m}}, {{max_m}});
        in.integer<std::size_t>("p", count, {{max_par}});
        in.newline();
        std::set<std::string> rows;
        while (rows.size() < count) {
            const std::string row = in.word("a row", inputs, inputs, "01");
            in.require(std::ranges::count(row, '1') >= 2, "a row must name at least two inputs");
            in.require(rows.insert(row).second, "this row is repeated");
            in.newline();
        }
    });
}
