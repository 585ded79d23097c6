#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto boxes = in.integer("T", 1, {{max_t}});
        in.newline();
        for (std::int64_t box = 0; box < boxes; ++box) {
            const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
            in.integer("d", 0, {{max_clicks}});
            in.newline();
            const auto gears = in.integers("a number of teeth", count, 2, {{max_teeth}});
            in.newline();
            for (const std::int64_t teeth : gears) in.integer("a place", 0, teeth - 1);
            in.newline();
        }
    });
}
