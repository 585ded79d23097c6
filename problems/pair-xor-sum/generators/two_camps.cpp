// n addresses in two equal camps, which differ in exactly the bits of `mask`. No input has more pairs that differ
// there.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto mask = arguments.integer("mask", 0, {{max_value}});

        const auto base = random.integer(0, {{max_value}});
        std::vector<std::int64_t> addresses(count, base);
        std::fill_n(addresses.begin(), count / 2, base ^ mask);
        shuffle(random, addresses);
        out.line(count);
        out.line(addresses);
    });
}
