// t games within a few portions of a losing position, with pots up to `max` and d up to `d`. The position is a sum of
// convergents of the game's irrational slope. With `near=convergent` it is a single one, where rounding is hardest.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto games = arguments.integer("t", 1, {{max_t}});
        const auto high = arguments.integer("max", 0, {{max_soup}});
        const auto most_slack = arguments.integer("d", 0, {{max_slack}});
        const bool single = arguments.one_of("near", {"any", "convergent"}) == "convergent";

        out.line(games);
        for (std::int64_t game = 0; game < games; ++game) {
            const auto slack = random.any_magnitude(0, most_slack);
            const auto step = slack + 1;
            // The slope is 1 + 1 / (step + 1 / (step + ...)). For its denominators q, the losing pair number q[k] is
            // close to (q[k] + q[k - 1], q[k] + q[k + 1]).
            std::vector<std::int64_t> denominators{0, 1, step};
            while (denominators.back() <= high / (step + 1)) {
                denominators.push_back(step * denominators.back() + denominators[denominators.size() - 2]);
            }
            std::vector<std::int64_t> pots{0, 0};
            auto room = random.integer(0, high);
            for (std::size_t term = denominators.size() - 2; term > 0; --term) {
                const auto larger = denominators[term] + denominators[term + 1];
                const auto copies = std::min(room / larger, single ? 1 : room);
                pots[0] += copies * (denominators[term] + denominators[term - 1]);
                pots[1] += copies * larger;
                room -= copies * larger;
                if (single && copies > 0) break;
            }
            const auto shift = random.integer(-1, 1);
            const auto skew = random.any_magnitude(-step, step);
            pots[0] += shift;
            pots[1] += shift + skew;
            for (std::int64_t& pot : pots) pot = std::clamp<std::int64_t>(pot, 0, high);
            shuffle(random, pots);
            out.line(pots, slack);
        }
    });
}
