// k amounts from [`min_take`, `max_take`], and t games that share `total` piles from [min, max] at random.
#include "generators/generator.hpp"
#include "generators/piles.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("k", 1, {{max_k}});
        const auto least = arguments.integer_or<std::size_t>("min_take", 1, {{max_pile}} - count + 1, 1);
        const auto most = arguments.integer<std::size_t>("max_take", least + count - 1, {{max_pile}});
        out.line(count);
        out.line(distinct_values<std::size_t>(random, count, least, most));
        constexpr PileBounds bounds{
            .games = {{max_t}}, .total_piles = {{max_total}}, .smallest = 0, .largest = {{max_pile}}};
        write_pile_games(out, random_pile_games(arguments, random, bounds));
    });
}
