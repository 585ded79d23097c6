// Villages in a row, on a slope that rises by 1 after every `flat` roads. Each question names one of the first `ends`
// villages and one of the last `ends`, which are far apart both on the road and in the tree of joins.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto villages = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto questions = arguments.integer("q", 1, {{max_q}});
        const auto flat = arguments.integer<std::size_t>("flat", 1, villages - 1);
        const auto ends = arguments.integer<std::size_t>("ends", 1, villages / 2);

        const auto names = random_permutation(random, villages, 1);
        out.line(villages, villages - 1, questions);
        for (const std::size_t place : random_permutation(random, villages - 1)) {
            out.line(names[place], names[place + 1], 1 + place / flat);
        }
        for (std::int64_t question = 0; question < questions; ++question) {
            std::vector<std::size_t> pair{names[random.index(ends)]};
            pair.push_back(names[villages - 1 - random.index(ends)]);
            shuffle(random, pair);
            out.line(pair);
        }
    });
}
