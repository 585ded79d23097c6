// n values from [min, max] in random order; n is rounded down to a valid count. The lonely one is the smallest, the
// largest or any of them.
#include "generators/generator.hpp"
#include "generators/lonely.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto triples = (arguments.integer("n", 1, {{max_n}}) - 1) / 3;
        const auto low = arguments.integer_or("min", {{min_value}}, {{max_value}} - triples, {{min_value}});
        const auto high = arguments.integer_or("max", low + triples, {{max_value}}, {{max_value}});
        const auto lonely = arguments.one_of("lonely", {"any", "smallest", "largest"});

        auto values = distinct_values(random, static_cast<std::size_t>(triples + 1), low, high);
        if (lonely == "smallest") std::iter_swap(values.begin(), std::min_element(values.begin(), values.end()));
        if (lonely == "largest") std::iter_swap(values.begin(), std::max_element(values.begin(), values.end()));
        repeat_all_but_lonely(values, 1, 3);
        shuffle(random, values);
        out.line(values.size());
        out.line(values);
    });
}
