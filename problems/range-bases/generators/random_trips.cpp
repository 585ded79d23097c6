// n codes and q tickets from [min, max], on random trips of at most `longest` stations.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto passengers = arguments.integer("q", 1, {{max_q}});
        const auto low = arguments.integer_or("min", 0, {{max_value}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});
        const auto longest = arguments.integer_or<std::size_t>("longest", 1, {{max_n}}, count);

        out.line(count, passengers);
        out.line(random_array(random, count, low, high));
        for (std::int64_t passenger = 0; passenger < passengers; ++passenger) {
            const auto length = random.integer<std::size_t>(1, std::min(longest, count));
            const auto first = random.integer<std::size_t>(1, count - length + 1);
            out.line(first, first + length - 1, random.integer(low, high));
        }
    });
}
