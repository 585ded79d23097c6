// n stays within [0, max], which overlap as the shape of intervals.hpp says. A small `max` makes many equal times.
#include "generators/generator.hpp"
#include "generators/intervals.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto latest = arguments.integer_or("max", 1, {{max_time}}, {{max_time}});
        const IntervalShape shape = interval_shape(arguments.text("shape"));

        out.line(count);
        for (const Interval& stay : random_intervals(random, count, 0, latest - 1, shape))
            out.line(stay.first, stay.last + 1);
    });
}
