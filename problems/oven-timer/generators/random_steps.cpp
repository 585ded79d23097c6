// n steps of `min` to `max` minutes. The bread is due at a random time or, with `start`, at the time that makes the
// program start that many minutes after a midnight.
#include <numeric>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr int minutes_in_day = 24 * 60;
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto shortest = arguments.integer_or<int>("min", 1, {{max_minutes}}, 1);
        const auto longest = arguments.integer<int>("max", shortest, {{max_minutes}});
        const auto any_start = random.integer<int>(0, minutes_in_day - 1);
        const auto start = arguments.integer_or<int>("start", 0, minutes_in_day - 1, any_start);

        const auto steps = random_array<int>(random, count, shortest, longest);
        const int ready = std::accumulate(steps.begin(), steps.end(), start) % minutes_in_day;
        const auto two_digits = [](int value) { return concat(value / 10, value % 10); };
        out.line(two_digits(ready / 60) + ':' + two_digits(ready % 60));
        out.line(count);
        out.line(steps);
    });
}
