// Two arrays of 2^k counts, all 0 but for `spikes` of each. Most answers are 0, and only if every term cancels.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto bits = arguments.integer("k", 0, {{max_k}});
        const std::size_t length = std::size_t{1} << bits;
        const auto spikes = arguments.integer<std::size_t>("spikes", 0, length);

        out.line(bits);
        for (int metal = 0; metal < 2; ++metal) {
            std::vector<std::int64_t> counts(length);
            for (const std::size_t place : distinct_values<std::size_t>(random, spikes, 0, length - 1)) {
                counts[place] = random.integer(1, {{modulus}} - 1);
            }
            out.line(counts);
        }
    });
}
