// t fleets of n call signs of `bits` bits, whose tries have the given shape.
#include "generators/generator.hpp"
#include "generators/trie_shapes.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto fleets = arguments.integer<std::size_t>("t", 1, {{max_t}});
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_total}} / fleets);
        const auto bits = arguments.integer_or<int>("bits", 0, {{bits}}, {{bits}});
        const TrieShape shape = trie_shape(arguments.text("shape"));

        out.line(fleets);
        for (std::size_t fleet = 0; fleet < fleets; ++fleet) {
            out.line(count);
            out.line(trie_values(random, count, bits, shape));
        }
    });
}
