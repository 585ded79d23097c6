#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto dishes = in.integer("n", 1, {{max_n}});
        const auto ingredients = in.integer("m", 1, {{max_m}});
        in.integer("g", 1, {{max_need}});
        in.newline();
        for (std::int64_t dish = 0; dish < dishes; ++dish) {
            in.integer("a label", 0, (std::int64_t{1} << ingredients) - 1);
            in.integer("the portions", 1, {{max_portions}});
            in.newline();
        }
    });
}
