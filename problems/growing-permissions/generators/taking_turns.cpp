// Each day gives one permission, and every m days give them all in a new random order. Nearly m different sets then
// end on each day.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto days = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto permissions = arguments.integer<std::size_t>("m", 1, {{max_m}});

        std::vector<std::int64_t> sets;
        while (sets.size() < days) {
            for (const std::size_t permission : random_permutation(random, permissions))
                sets.push_back(std::int64_t{1} << permission);
        }
        sets.resize(days);
        out.line(days, permissions);
        out.line(sets);
    });
}
