// A circle proves itself, and a timetable is checked against every rule. Only the best finishing time is taken from the
// jury's answer, which must pass the same checks first.
#include <algorithm>
#include <optional>
#include <utility>

#include "generators/checker.hpp"

using namespace xorjudge::setter;

constexpr std::int64_t latest_time = 1'000'000'000'000'000'000;

struct Rule {
    std::pair<std::size_t, std::size_t> steps;
    std::int64_t wait = 0;
};

struct Recipe {
    std::vector<std::int64_t> durations;
    std::vector<Rule> rules;  // sorted by their steps
};

Recipe read_recipe(TokenReader& in) {
    const auto steps = in.integer<std::size_t>("n", 1, {{max_n}});
    Recipe recipe;
    recipe.rules.resize(in.integer<std::size_t>("m", 0, {{max_m}}));
    recipe.durations = in.integers("d", steps, 1, {{max_minutes}});
    for (Rule& rule : recipe.rules) {
        rule.steps.first = in.integer<std::size_t>("a", 1, steps) - 1;
        rule.steps.second = in.integer<std::size_t>("b", 1, steps) - 1;
        rule.wait = in.integer("w", 0, {{max_minutes}});
    }
    std::ranges::sort(recipe.rules, {}, &Rule::steps);
    return recipe;
}

void check_circle(TokenReader& reader, const Recipe& recipe) {
    const std::size_t steps = recipe.durations.size();
    const auto length = reader.integer<std::size_t>("the length of the circle", 2, {{max_n}});
    const auto circle = reader.integers<std::size_t>("a step", length, 1, steps);
    std::vector<bool> is_listed(steps + 1);
    for (std::size_t place = 0; place < length; ++place) {
        const std::size_t step = circle[place];
        const std::size_t next = circle[(place + 1) % length];
        reader.require(!is_listed[step], "step ", step, " is listed twice");
        is_listed[step] = true;
        reader.require(std::ranges::binary_search(recipe.rules, std::pair{step - 1, next - 1}, {}, &Rule::steps),
                       "no rule makes step ", next, " wait for step ", step);
    }
}

// Returns the finishing time, or nothing for a circle.
std::optional<std::int64_t> check_answer(TokenReader& reader, const Recipe& recipe) {
    if (reader.one_of("the first word", {"YES", "NO"}) == "NO") {
        check_circle(reader, recipe);
        return std::nullopt;
    }
    const auto finish = reader.integer("the finishing time", 1, latest_time);
    const auto starts = reader.integers("a start", recipe.durations.size(), 0, latest_time);
    for (std::size_t step = 0; step < starts.size(); ++step) {
        reader.require(starts[step] + recipe.durations[step] <= finish, "step ", step + 1, " ends after ", finish);
    }
    for (const Rule& rule : recipe.rules) {
        const auto [before, after] = rule.steps;
        reader.require(starts[after] >= starts[before] + recipe.durations[before] + rule.wait, "step ", after + 1,
                       " starts too soon after step ", before + 1);
    }
    return finish;
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const Recipe recipe = read_recipe(checker.input);
        const auto best = check_answer(checker.answer, recipe);
        checker.answer.expect_end();
        const auto found = check_answer(checker.output, recipe);
        // No recipe has both a circle and a timetable.
        if (!best || !found) return;
        ensure(*found >= *best, "the output finishes at ", *found, ", before the jury's ", *best);
        checker.output.require(*found == *best, "the timetable finishes at ", *found, ", but ", *best, " is possible");
    });
}
