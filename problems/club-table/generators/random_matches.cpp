// n teams, of which the first `active` play m matches with up to `goals` goals a side. Few matches and few goals make
// many ties. The names use only the first `letters` letters, so with few letters some are prefixes of others.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto teams = arguments.integer<std::size_t>("n", {{min_n}}, {{max_n}});
        const auto active = arguments.integer_or<std::size_t>("active", 2, teams, teams);
        const auto matches = arguments.integer("m", 0, {{max_m}});
        const auto most_goals = arguments.integer("goals", 0, {{max_goals}});
        const auto letters = arguments.integer_or<std::size_t>("letters", 2, 26, 26);

        const std::string alphabet = std::string("abcdefghijklmnopqrstuvwxyz").substr(0, letters);
        std::vector<std::string> names;
        while (names.size() < teams) {
            const auto length = random.integer<std::size_t>(1, {{max_name}});
            const std::string name = random_string(random, length, alphabet);
            if (std::ranges::find(names, name) == names.end()) names.push_back(name);
        }
        out.line(teams, matches);
        out.line(names);
        for (std::int64_t match = 0; match < matches; ++match) {
            const auto sides = distinct_values<std::size_t>(random, 2, 0, active - 1);
            const auto goals = random_array(random, 2, 0, most_goals);
            out.line(names[sides[0]], goals, names[sides[1]]);
        }
    });
}
