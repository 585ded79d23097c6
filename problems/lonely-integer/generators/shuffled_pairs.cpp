// n values from [min, max] in random order. The lonely one is the smallest, the largest or any of them.
// An even n is rounded down.
#include "generators/generator.hpp"
#include "generators/lonely.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto pairs = (arguments.integer("n", 1, {{max_n}}) - 1) / 2;
        const auto low = arguments.integer_or("min", 0, {{max_value}} - pairs, 0);
        const auto high = arguments.integer_or("max", low + pairs, {{max_value}}, {{max_value}});
        const auto lonely = arguments.one_of("lonely", {"any", "smallest", "largest"});

        auto values = distinct_values(random, static_cast<std::size_t>(pairs + 1), low, high);
        if (lonely == "smallest") std::iter_swap(values.begin(), std::min_element(values.begin(), values.end()));
        if (lonely == "largest") std::iter_swap(values.begin(), std::max_element(values.begin(), values.end()));
        repeat_all_but_lonely(values, 1, 2);
        shuffle(random, values);
        out.line(values.size());
        out.line(values);
    });
}
