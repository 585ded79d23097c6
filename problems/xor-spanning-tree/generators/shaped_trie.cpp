// n channels of `bits` bits, whose trie has the given shape.
#include "generators/generator.hpp"
#include "generators/trie_shapes.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto bits = arguments.integer_or<int>("bits", 0, {{bits}}, {{bits}});
        const TrieShape shape = trie_shape(arguments.text("shape"));

        out.line(count);
        out.line(trie_values(random, count, bits, shape));
    });
}
