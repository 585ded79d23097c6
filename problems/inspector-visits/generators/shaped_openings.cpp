// n stalls whose open days lie in [min, max], and overlap as the shape of intervals.hpp says.
#include "generators/generator.hpp"
#include "generators/intervals.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto duration = arguments.integer("d", 1, {{max_day}});
        const auto low = arguments.integer_or("min", 1, {{max_day}}, 1);
        const auto high = arguments.integer_or("max", low, {{max_day}}, {{max_day}});
        const IntervalShape shape = interval_shape(arguments.text("shape"));

        out.line(count, duration);
        for (const Interval& open : random_intervals(random, count, low, high, shape)) out.line(open.first, open.last);
    });
}
