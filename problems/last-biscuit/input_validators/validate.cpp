#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto small = in.integer("a", {{min_handful}}, {{max_n}} - 1);
        const auto large = in.integer("b", {{min_handful}} + 1, {{max_n}});
        in.require(small < large, "a must be less than b");
        in.newline();
        const auto games = in.integer<std::size_t>("T", 1, {{max_t}});
        in.newline();
        in.integers("a plate", games, 1, {{max_n}});
        in.newline();
    });
}
