#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        in.integer("p", 0, {{max_percent}});
        in.newline();
        in.integers("a size", count, 1, {{max_size}});
        in.newline();
    });
}
