// t pairs of factors within `reach` of a Fermat power, where a split into halves changes its size.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto pairs = arguments.integer("t", 1, {{max_t}});
        const auto reach = arguments.integer("reach", 0, 1000);
        // Below 0 a factor wraps round, to just under the Fermat power 2^64.
        const auto factor = [&] {
            const std::uint64_t power = std::uint64_t{1} << (1U << random.index(6));
            return power + static_cast<std::uint64_t>(random.integer(-reach, reach));
        };

        out.line(pairs);
        for (std::int64_t pair = 0; pair < pairs; ++pair) {
            const std::uint64_t left = factor();
            out.line(left, factor());
        }
    });
}
