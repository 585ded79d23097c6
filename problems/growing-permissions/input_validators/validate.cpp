#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto days = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto permissions = in.integer("m", 1, {{max_m}});
        in.newline();
        in.integers("a set", days, 0, (std::int64_t{1} << permissions) - 1);
        in.newline();
    });
}
