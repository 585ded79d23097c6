// n values from [min, max] in random order. The lonely one is the smallest, the largest or any of them.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto low = arguments.integer_or("min", 0, {{max_value}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});
        const auto lonely = arguments.one_of("lonely", {"any", "smallest", "largest"});
        ensure(count % 2 == 1, "n must be odd");

        auto values = distinct_values(random, count / 2 + 1, low, high);
        if (lonely == "smallest") std::iter_swap(values.begin(), std::min_element(values.begin(), values.end()));
        if (lonely == "largest") std::iter_swap(values.begin(), std::max_element(values.begin(), values.end()));
        for (std::size_t paired = 1; paired <= count / 2; ++paired) values.push_back(values[paired]);
        shuffle(random, values);
        out.line(count);
        out.line(values);
    });
}
