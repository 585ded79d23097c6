// n guests in hidden parties of `size`. Dislikes are at most `noise` inside a party, and near the largest allowed
// outside. Every table has nearly the same high rent, so the best seating follows the parties, and its cost is large.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto guests = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto size = arguments.integer<std::size_t>("size", 1, guests);
        const auto noise = arguments.integer("noise", 0, {{max_cost}});

        const auto places = random_permutation(random, guests);
        out.line(guests);
        out.line(random_array(random, guests, {{max_cost}} - noise, {{max_cost}}));
        for (std::size_t guest = 0; guest < guests; ++guest) {
            auto dislikes = random_array(random, guests, 0, noise);
            for (std::size_t other = 0; other < guests; ++other) {
                if (places[guest] / size != places[other] / size) dislikes[other] = {{max_cost}} - dislikes[other];
            }
            dislikes[guest] = 0;
            out.line(dislikes);
        }
    });
}
