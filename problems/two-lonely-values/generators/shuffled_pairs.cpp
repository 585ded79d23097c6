// n values from [min, max] in random order; an odd n is rounded down. The lonely two are the smallest, the largest or
// any of them. With `place=ends` they stand first and last, so a search from either end has to go all the way.
#include "generators/generator.hpp"
#include "generators/lonely.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto distinct = arguments.integer("n", 2, {{max_n}}) / 2 + 1;
        const auto low = arguments.integer_or("min", 0, {{max_value}} - (distinct - 1), 0);
        const auto high = arguments.integer_or("max", low + (distinct - 1), {{max_value}}, {{max_value}});
        const auto lonely = arguments.one_of("lonely", {"any", "smallest", "largest"});
        const bool at_the_ends = arguments.has("place") && arguments.one_of("place", {"any", "ends"}) == "ends";

        auto values = distinct_values(random, static_cast<std::size_t>(distinct), low, high);
        if (lonely != "any") std::sort(values.begin(), values.end());
        if (lonely == "largest") std::reverse(values.begin(), values.end());
        const std::int64_t one = values[0];
        const std::int64_t other = values[1];
        repeat_all_but_lonely(values, 2, 2);
        shuffle(random, values);
        if (at_the_ends) {
            std::swap(*std::ranges::find(values, one), values.front());
            std::swap(*std::ranges::find(values, other), values.back());
        }
        out.line(values.size());
        out.line(values);
    });
}
