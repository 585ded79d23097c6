#include <bit>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto barrels = in.integer("n", 1, {{max_n}});
        const auto jars = in.integer<int>("k", {{min_k}}, {{max_k}});
        const auto spoonfuls = in.integer<int>("d", 1, jars);
        // A plan exists exactly when there are enough different reports after the last jar breaks.
        int reports = 0;
        for (unsigned set = 0; set < 1U << (jars - 1); ++set) reports += std::popcount(set) <= spoonfuls ? 1 : 0;
        in.require(barrels <= reports, "no plan works for more than ", reports, " barrels");
        in.newline();
    });
}
