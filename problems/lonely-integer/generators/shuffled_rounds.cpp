// n wide values in two rounds, each of which lists all the repeated values in a random order. That keeps the most
// values waiting for a copy. n is rounded down to a valid count.
#include "generators/generator.hpp"
#include "generators/lonely.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

constexpr std::size_t rounds = 2;
constexpr std::size_t lonely = 1;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto repeated = (arguments.integer<std::size_t>("n", lonely, {{max_n}}) - lonely) / rounds;

        const auto distinct = distinct_values<std::int64_t>(random, repeated + lonely, 0, {{max_value}});
        const auto values = shuffled_rounds(random, distinct, lonely, rounds);
        out.line(values.size());
        out.line(values);
    });
}
