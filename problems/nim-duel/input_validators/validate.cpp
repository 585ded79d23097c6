#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        in.newline();
        in.integers("a pile", count, 0, {{max_pile}});
        in.newline();
        in.one_of("the style", {"one_stone", "whole_pile", "random"});
        in.integer<std::uint32_t>("the champion's seed", 0, UINT32_MAX);
        in.newline();
    });
}
