#include <algorithm>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        in.require(count % 2 == 1, "n must be odd");
        in.newline();
        auto values = in.integers("a value", count, 0, {{max_value}});
        in.newline();

        std::sort(values.begin(), values.end());
        int lonely_values = 0;
        for (std::size_t start = 0, stop = 0; start < count; start = stop) {
            while (stop < count && values[stop] == values[start]) ++stop;
            in.require(stop - start <= 2, values[start], " occurs ", stop - start, " times");
            if (stop - start == 1) ++lonely_values;
        }
        in.require(lonely_values == 1, lonely_values, " values occur once, but exactly one must");
    });
}
