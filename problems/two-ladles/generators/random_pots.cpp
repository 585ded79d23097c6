// t games with pots from `min` to `max` and d up to `d`, all uniform.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto games = arguments.integer("t", 1, {{max_t}});
        const auto low = arguments.integer_or("min", 0, {{max_soup}}, 0);
        const auto high = arguments.integer("max", low, {{max_soup}});
        const auto most_slack = arguments.integer("d", 0, {{max_slack}});

        out.line(games);
        for (std::int64_t game = 0; game < games; ++game) {
            const auto pots = random_array(random, 2, low, high);
            out.line(pots, random.integer(0, most_slack));
        }
    });
}
