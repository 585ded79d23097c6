// Every ordered pair of the values within `radius` of zero, or of zero and both bounds.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const bool with_bounds = arguments.one_of("around", {"zero", "bounds"}) == "bounds";
        std::int64_t most_values = 1;
        while ((most_values + 1) * (most_values + 1) <= {{max_t}}) ++most_values;
        const auto radius = arguments.integer("radius", 0, with_bounds ? (most_values - 3) / 4 : (most_values - 1) / 2);

        std::vector<std::int64_t> values;
        for (std::int64_t value = -radius; value <= radius; ++value) values.push_back(value);
        for (std::int64_t distance = 0; with_bounds && distance <= radius; ++distance) {
            values.push_back({{min_value}} + distance);
            values.push_back({{max_value}} - distance);
        }
        out.line(values.size() * values.size());
        for (const std::int64_t left : values) {
            for (const std::int64_t right : values) out.line(left, right);
        }
    });
}
