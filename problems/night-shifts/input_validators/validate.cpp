#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto nurses = in.integer<std::size_t>("n", 1, {{max_n}});
        in.newline();
        for (std::size_t nurse = 0; nurse < nurses; ++nurse) {
            in.integers("a fee", nurses, 0, {{max_fee}});
            in.newline();
        }
    });
}
