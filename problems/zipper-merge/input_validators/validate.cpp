#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 2, {{max_n}});
        in.newline();
        in.integers("a weight", count, 1, {{max_value}});
        in.newline();
        in.integers("a length", count - 1, 1, {{max_value}});
        in.newline();
    });
}
