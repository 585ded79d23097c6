// n panels whose weights and zippers have every number of digits, up to `max`. A few very short zippers are then worth
// keeping for last, even between two heavy pieces.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto high = arguments.integer_or("max", 1, {{max_value}}, {{max_value}});

        out.line(count);
        for (const std::size_t size : {count, count - 1}) {
            std::vector<std::int64_t> values(size);
            for (std::int64_t& value : values) value = random.any_magnitude(1, high);
            out.line(values);
        }
    });
}
