#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto fleets = in.integer("T", 1, {{max_t}});
        in.newline();
        std::size_t total = 0;
        for (std::int64_t fleet = 0; fleet < fleets; ++fleet) {
            const auto count = in.integer<std::size_t>("n", 2, {{max_total}});
            total += count;
            in.require(total <= {{max_total}}, "the sum of n is over ", {{max_total}});
            in.newline();
            in.integers("a call sign", count, 0, (std::int64_t{1} << {{bits}}) - 1);
            in.newline();
        }
    });
}
