// n cards of `bits` bits from a subspace of the given rank, apart from `outliers` of them, which may be anything.
// An outlier is the only card of its kind, so a solution that looks at just some of the cards misses it.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "generators/subspaces.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr auto most_bits = static_cast<std::size_t>(std::bit_width<std::uint64_t>({{max_value}}));
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto bits = arguments.integer_or<std::size_t>("bits", 1, most_bits, most_bits);
        const auto rank = arguments.integer<std::size_t>("rank", 0, bits);
        const auto outliers = arguments.integer_or<std::size_t>("outliers", 0, count, 0);

        const auto subspace = random_subspace(random, rank, bits);
        auto cards = random_array<std::uint64_t>(random, outliers, 0, (std::uint64_t{1} << bits) - 1);
        while (cards.size() < count) cards.push_back(random_member(random, subspace));
        shuffle(random, cards);
        out.line(count);
        out.line(cards);
    });
}
