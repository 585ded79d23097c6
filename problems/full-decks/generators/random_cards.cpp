// n cards with uniform numbers in [min, max], and q random ranges whose lengths have every magnitude.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto cards = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto ranges = arguments.integer("q", 1, {{max_q}});
        const auto low = arguments.integer_or<std::size_t>("min", 1, cards, 1);
        const auto high = arguments.integer_or<std::size_t>("max", low, cards, cards);

        out.line(cards, ranges);
        out.line(random_array<std::size_t>(random, cards, low, high));
        for (std::int64_t range = 0; range < ranges; ++range) {
            const auto length = random.any_magnitude<std::size_t>(1, cards);
            const std::size_t skipped = random.index(cards - length + 1);
            out.line(skipped + 1, skipped + length);
        }
    });
}
