// A line of n stations that starts at station 1, and q questions between the `reach` stations at either end.
// No tree is deeper, or has longer paths.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto questions = arguments.integer("q", 1, {{max_q}});
        const auto reach = arguments.integer<std::size_t>("reach", 1, count);
        const auto high = arguments.integer_or("max", 0, {{max_key}}, {{max_key}});

        std::vector<std::size_t> stations = random_permutation(random, count - 1, 2);
        stations.insert(stations.begin(), 1);
        out.line(count, questions);
        for (const std::size_t place : random_permutation(random, count - 1)) {
            out.line(stations[place], stations[place + 1], random.integer(0, high));
        }
        for (std::int64_t question = 0; question < questions; ++question) {
            std::size_t first = stations[random.index(reach)];
            std::size_t second = stations[count - 1 - random.index(reach)];
            if (random.chance(1, 2)) std::swap(first, second);
            out.line(first, second);
        }
    });
}
