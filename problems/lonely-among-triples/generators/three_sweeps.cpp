// The values start + step, start + 2 step, ... three times over, with the lonely `start` first, in the middle or last.
// Copies are far apart, and a step that is a power of two makes all the low bits alike. n is rounded down to fit.
#include "generators/generator.hpp"
#include "generators/lonely.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto triples = (arguments.integer("n", 1, {{max_n}}) - 1) / 3;
        const auto start = arguments.integer("start", {{min_value}}, {{max_value}} - triples);
        const auto step = arguments.integer("step", 1, triples == 0 ? INT64_MAX : ({{max_value}} - start) / triples);
        const auto lonely = arguments.one_of("lonely", {"first", "middle", "last"});

        std::vector<std::int64_t> values;
        for (std::int64_t steps = 0; steps <= triples; ++steps) values.push_back(start + steps * step);
        repeat_all_but_lonely(values, 1, 3);
        if (lonely == "middle") std::swap(values.front(), values[values.size() / 2]);
        if (lonely == "last") std::reverse(values.begin(), values.end());
        out.line(values.size());
        out.line(values);
    });
}
