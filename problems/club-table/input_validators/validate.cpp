#include <set>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto teams = in.integer("n", {{min_n}}, {{max_n}});
        const auto matches = in.integer("m", 0, {{max_m}});
        in.newline();
        std::set<std::string> names;
        for (std::int64_t team = 0; team < teams; ++team) {
            const bool is_new = names.insert(in.word("a name", 1, {{max_name}})).second;
            in.require(is_new, "two teams have the same name");
        }
        in.newline();
        for (std::int64_t match = 0; match < matches; ++match) {
            const std::string first = in.word("A", 1, {{max_name}});
            in.require(names.contains(first), "A is not a team of the club");
            in.integer("x", 0, {{max_goals}});
            in.integer("y", 0, {{max_goals}});
            const std::string second = in.word("B", 1, {{max_name}});
            in.require(names.contains(second), "B is not a team of the club");
            in.require(first != second, "a team cannot play against itself");
            in.newline();
        }
    });
}
