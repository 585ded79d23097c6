// n wide values in three rounds, each of which lists all the repeated values in a random order. That keeps the most
// values waiting for a copy. The lonely value stands a little before the middle, where a search from either end
// arrives late and a guess is unlikely to look. n is rounded down to a valid count.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

constexpr std::size_t rounds = 3;
constexpr std::size_t lonely = 1;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto repeated = (arguments.integer<std::size_t>("n", lonely, {{max_n}}) - lonely) / rounds;

        auto distinct = distinct_values<std::int64_t>(random, repeated + lonely, {{min_value}}, {{max_value}});
        const std::vector<std::int64_t> answers(distinct.end() - lonely, distinct.end());
        distinct.resize(repeated);
        std::vector<std::int64_t> values;
        for (std::size_t round = 0; round < rounds; ++round) {
            shuffle(random, distinct);
            values.insert(values.end(), distinct.begin(), distinct.end());
        }
        for (const std::int64_t answer : answers) {
            const auto size = static_cast<std::int64_t>(values.size());
            const auto place = random.integer<std::int64_t>(size * 44 / 100, size * 49 / 100);
            values.insert(values.begin() + place, answer);
        }
        out.line(values.size());
        out.line(values);
    });
}
