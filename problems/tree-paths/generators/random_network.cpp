// A scrambled tree of n stations in the given shape, with keys from [min, max], and q random questions.
#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto questions = arguments.integer("q", 1, {{max_q}});
        const auto low = arguments.integer_or("min", 0, {{max_key}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_key}}, {{max_key}});
        const TreeShape shape = arguments.has("shape") ? tree_shape(arguments.text("shape")) : TreeShape::uniform;

        out.line(count, questions);
        for (const Edge& edge : random_tree(random, count, shape)) {
            out.line(edge.from + 1, edge.to + 1, random.integer(low, high));
        }
        for (std::int64_t question = 0; question < questions; ++question) {
            out.line(random_array<std::size_t>(random, 2, 1, count));
        }
    });
}
