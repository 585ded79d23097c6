#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto games = in.integer("T", 1, {{max_t}});
        in.newline();
        for (std::int64_t game = 0; game < games; ++game) {
            in.integer("a", 0, {{max_soup}});
            in.integer("b", 0, {{max_soup}});
            in.integer("d", 0, {{max_slack}});
            in.newline();
        }
    });
}
