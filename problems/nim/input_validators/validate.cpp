#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto games = in.integer("T", 1, {{max_t}});
        in.newline();
        std::size_t total = 0;
        for (std::int64_t game = 0; game < games; ++game) {
            const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
            total += count;
            in.require(total <= {{max_total}}, "the sum of n is over ", {{max_total}});
            in.newline();
            in.integers("a pile", count, 1, {{max_pile}});
            in.newline();
        }
    });
}
