// n addresses from [min, max]. With `spread=magnitudes`, short ones are as common as long ones.
#include <vector>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto low = arguments.integer_or("min", 0, {{max_value}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});
        const bool uniform =
            !arguments.has("spread") || arguments.one_of("spread", {"uniform", "magnitudes"}) == "uniform";

        std::vector<std::int64_t> addresses(count);
        for (std::int64_t& address : addresses) {
            address = uniform ? random.integer(low, high) : random.any_magnitude(low, high);
        }
        out.line(count);
        out.line(addresses);
    });
}
