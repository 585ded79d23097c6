// n sizes from [min, max]. They are uniform, or they have each number of digits about equally often, which keeps
// neighbours several percent apart.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto percent = arguments.integer("p", 0, {{max_percent}});
        const auto low = arguments.integer_or("min", 1, {{max_size}}, 1);
        const auto high = arguments.integer_or("max", low, {{max_size}}, {{max_size}});
        const bool is_uniform = arguments.one_of("spread", {"uniform", "magnitudes"}) == "uniform";

        std::vector<std::int64_t> sizes(count);
        for (std::int64_t& size : sizes)
            size = is_uniform ? random.integer(low, high) : random.any_magnitude(low, high);
        out.line(count, percent);
        out.line(sizes);
    });
}
