// Every game of exactly n piles of at most `max` stones.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, 10);
        const auto high = arguments.integer("max", 1, {{max_t}});

        std::int64_t games = 1;
        for (std::size_t pile = 0; pile < count; ++pile) {
            games *= high;
            ensure(games <= {{max_t}}, "there are too many positions for one input");
        }
        out.line(games);
        for (std::int64_t game = 0; game < games; ++game) {
            std::vector<std::int64_t> piles;
            for (std::int64_t digits = game; piles.size() < count; digits /= high) piles.push_back(digits % high + 1);
            out.line(count);
            out.line(piles);
        }
    });
}
