// n numbers of `bits` bits, whose trie has the given shape. k is random unless given.
#include "generators/generator.hpp"
#include "generators/trie_shapes.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto games = static_cast<std::int64_t>(count * (count - 1) / 2);
        const auto rank = arguments.has("k") ? arguments.integer("k", 1, games) : random.integer(1, games);
        const auto bits = arguments.integer_or<int>("bits", 0, {{bits}}, {{bits}});
        const TrieShape shape = trie_shape(arguments.text("shape"));

        out.line(count, rank);
        out.line(trie_values(random, count, bits, shape));
    });
}
