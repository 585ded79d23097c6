// Every day gives a random set of the lowest `common` permissions, and `rare` random days also give one of the others.
// With ends=full the first and the last day give everything, so a scan in either direction cannot stop early.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto days = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto permissions = arguments.integer("m", 1, {{max_m}});
        const auto common = arguments.integer("common", 0, permissions);
        const auto rare = arguments.integer<std::size_t>("rare", 0, days);
        const bool full_ends = arguments.one_of("ends", {"plain", "full"}) == "full";

        auto sets = random_array(random, days, 0, (std::int64_t{1} << common) - 1);
        for (std::size_t grant = 0; grant < rare && common < permissions; ++grant) {
            const std::size_t day = random.index(days);
            sets[day] |= std::int64_t{1} << random.integer(common, permissions - 1);
        }
        if (full_ends) {
            sets.front() = (std::int64_t{1} << permissions) - 1;
            sets.back() = sets.front();
        }
        out.line(days, permissions);
        out.line(sets);
    });
}
