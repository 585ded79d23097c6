#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        in.integer<std::size_t>("k", 1, count);
        in.newline();
        in.integers("a bowl", count, 1, {{max_nuts}});
        in.newline();
        in.one_of("the style", {"one_nut", "every_hand", "random"});
        in.integer<std::uint32_t>("the robot's seed", 0, UINT32_MAX);
        in.newline();
    });
}
