// t safes whose dials stop at uniform values in [min, max]. The spring allows any number of clicks up to the sum of the
// three stops, or is as strong as it can be.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto safes = arguments.integer("t", 1, {{max_t}});
        const auto low = arguments.integer_or("min", 0, {{max_dial}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_dial}}, {{max_dial}});
        const bool strongest = arguments.one_of("spring", {"any", "strongest"}) == "strongest";

        out.line(safes);
        for (std::int64_t safe = 0; safe < safes; ++safe) {
            const auto stops = random_array(random, 3, low, high);
            const std::int64_t clicks = strongest ? {{max_spring}} : random.integer(0, stops[0] + stops[1] + stops[2]);
            out.line(stops, clicks);
        }
    });
}
