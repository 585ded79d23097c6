// Two arrays of 2^k counts, which are the largest where the place shares an odd number of bits with one mask, and
// otherwise 0. At that mask, both transforms are as far below 0 as any can be.
#include <bit>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto bits = arguments.integer("k", 1, {{max_k}});
        std::vector<int> counts(std::size_t{1} << bits);
        const auto mask = random.integer<std::size_t>(1, counts.size() - 1);
        for (std::size_t place = 0; place < counts.size(); ++place) {
            if (std::popcount(place & mask) % 2 == 1) counts[place] = {{modulus}} - 1;
        }

        out.line(bits);
        out.line(counts);
        out.line(counts);
    });
}
