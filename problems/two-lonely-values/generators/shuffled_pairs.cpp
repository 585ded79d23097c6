// n values from [min, max] in random order; an odd n is rounded down. The lonely two are the smallest, the largest or
// any of them.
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

        auto values = distinct_values(random, static_cast<std::size_t>(distinct), low, high);
        if (lonely != "any") std::sort(values.begin(), values.end());
        if (lonely == "largest") std::reverse(values.begin(), values.end());
        repeat_all_but_lonely(values, 2, 2);
        shuffle(random, values);
        out.line(values.size());
        out.line(values);
    });
}
