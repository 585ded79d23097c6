#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto games = in.integer("T", 1, {{max_t}});
        in.newline();
        std::size_t total = 0;
        for (std::int64_t game = 0; game < games; ++game) {
            const auto count = in.integer<std::size_t>("n", 1, {{max_total}});
            total += count;
            in.require(total <= {{max_total}}, "the sum of n is too large");
            in.newline();
            for (std::size_t lantern = 1; lantern <= count; ++lantern) {
                const auto reach = in.integer<std::size_t>("a reach", 1, {{max_reach}});
                in.require(reach <= lantern, "a pole reaches past the first lantern");
            }
            in.newline();
            in.word("the lanterns", count, count, "01");
            in.newline();
        }
    });
}
