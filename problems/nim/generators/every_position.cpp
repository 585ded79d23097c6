// Every game of exactly n piles of at most `max` stones.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

// high^count, or 0 if that many games do not fit in one input.
std::int64_t game_count(std::size_t count, std::int64_t high) {
    std::int64_t games = 1;
    for (std::size_t pile = 0; pile < count; ++pile) {
        games *= high;
        if (games > {{max_t}} || static_cast<std::size_t>(games) * count > {{max_total}}) return 0;
    }
    return games;
}

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        std::int64_t highest = 1;
        while (game_count(count, highest + 1) != 0) ++highest;
        const auto high = arguments.integer("max", 1, highest);

        const std::int64_t games = game_count(count, high);
        out.line(games);
        for (std::int64_t game = 0; game < games; ++game) {
            std::vector<std::int64_t> piles;
            for (std::int64_t digits = game; piles.size() < count; digits /= high) piles.push_back(digits % high + 1);
            out.line(count);
            out.line(piles);
        }
    });
}
