#include "generators/validator.hpp"
#include "solutions/berlekamp_massey.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto cells = in.integer<std::size_t>("n", 1, {{max_cells}});
        in.integer("w", 1, {{max_width}});
        in.integer("p", 1, {{max_press}});
        in.newline();
        std::vector<bool> bits;
        for (const char bit : in.word("the recording", 2 * cells, 2 * cells, "01")) bits.push_back(bit == '1');
        in.require(xorjudge::shortest_recurrence(bits).size() <= cells, "no register of n cells makes this recording");
        in.newline();
    });
}
