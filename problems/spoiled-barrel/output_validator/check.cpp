// The grader shares a process with the submission, so its output is not trusted. The checker works out every possible
// report from the printed plan, and requires the right barrel for each. Only a real solution can print all that.
#include <bit>
#include <map>
#include <string>
#include <vector>

#include "generators/checker.hpp"

using namespace xorjudge::setter;

std::string damage(int broken) {
    return broken < 0 ? "no jar breaks" : concat("jar ", broken, " breaks");
}

// The barrel behind each set of positive jars. Two barrels with one report are a flaw of the plan.
std::map<unsigned, std::size_t> reports(const TokenReader& reader, const std::vector<unsigned>& sets, int broken) {
    const unsigned lost = broken < 0 ? 0 : 1U << broken;
    std::map<unsigned, std::size_t> barrel_of;
    for (std::size_t barrel = 0; barrel < sets.size(); ++barrel) {
        const std::size_t first = barrel_of.emplace(sets[barrel] & ~lost, barrel).first->second;
        reader.require(first == barrel, "barrels ", first, " and ", barrel, " give the same report if ",
                       damage(broken));
    }
    return barrel_of;
}

void check(TokenReader& reader, std::size_t barrels, int jars, int spoonfuls) {
    const auto length = reader.integer<std::size_t>("the length of the plan");
    reader.require(length == barrels, "the plan has ", length, " sets, but there are ", barrels, " barrels");
    std::vector<unsigned> sets;
    for (std::size_t barrel = 0; barrel < barrels; ++barrel) {
        sets.push_back(reader.integer<unsigned>("a set of jars", 0, (1U << jars) - 1));
        const int used = std::popcount(sets.back());
        reader.require(used <= spoonfuls, "barrel ", barrel, " goes into ", used, " jars, but d is ", spoonfuls);
    }

    // The whole plan is checked first, since a flaw in the plan explains any wrong answer after it.
    std::vector<std::map<unsigned, std::size_t>> by_broken_jar;
    for (int broken = -1; broken < jars; ++broken) by_broken_jar.push_back(reports(reader, sets, broken));
    for (int broken = -1; broken < jars; ++broken) {
        for (const auto& [positive, barrel] : by_broken_jar[static_cast<std::size_t>(broken + 1)]) {
            reader.integer<unsigned>("the positive jars of the next report", positive, positive);
            reader.integer<int>("the broken jar of the next report", broken, broken);
            const auto found = reader.integer("the result of identify");
            reader.require(found == static_cast<std::int64_t>(barrel), "identify(", positive, ", ", broken,
                           ") returned ", found, ", but the spoiled barrel is ", barrel);
        }
    }
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const auto barrels = checker.input.integer<std::size_t>("n", 1, {{max_n}});
        const auto jars = checker.input.integer<int>("k", {{min_k}}, {{max_k}});
        const auto spoonfuls = checker.input.integer<int>("d", 1, jars);
        check(checker.answer, barrels, jars, spoonfuls);
        check(checker.output, barrels, jars, spoonfuls);
    });
}
