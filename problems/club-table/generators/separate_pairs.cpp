// Pairs of teams that meet once and play nobody else. All have one match and few different points, so the goal
// difference and the names decide the table.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto pairs = arguments.integer<std::size_t>("pairs", 1, {{max_n}} / 2);
        const auto most_goals = arguments.integer("goals", 0, {{max_goals}});

        std::vector<std::string> names;
        for (const int code : distinct_values<int>(random, 2 * pairs, 0, 26 * 26 - 1)) {
            names.push_back({static_cast<char>('a' + code / 26), static_cast<char>('a' + code % 26)});
        }
        out.line(names.size(), pairs);
        out.line(names);
        for (std::size_t pair = 0; pair < pairs; ++pair) {
            out.line(names[2 * pair], random_array(random, 2, 0, most_goals), names[2 * pair + 1]);
        }
    });
}
