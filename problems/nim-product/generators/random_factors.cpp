// t pairs of `a_bits` and `b_bits` random bits. `extreme` percent of the factors are all zeros or all ones.
#include "generators/generator.hpp"
#include "generators/trie_shapes.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto pairs = arguments.integer<std::size_t>("t", 1, {{max_t}});
        const auto left_bits = arguments.integer_or<int>("a_bits", 0, 64, 64);
        const auto right_bits = arguments.integer_or<int>("b_bits", 0, 64, 64);
        const auto extreme_percent = arguments.integer_or<std::uint64_t>("extreme", 0, 100, 0);

        const auto left = uniform_words(random, pairs, left_bits, extreme_percent);
        const auto right = uniform_words(random, pairs, right_bits, extreme_percent);
        out.line(pairs);
        for (std::size_t pair = 0; pair < pairs; ++pair) out.line(left[pair], right[pair]);
    });
}
