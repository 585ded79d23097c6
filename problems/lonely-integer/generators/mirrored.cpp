// Multiples of `step` going up and then down again, with the lonely value first, in the middle or last.
// Partners are far apart, and a step that is a power of two makes all the low bits alike.
// An even n is rounded down.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto pairs = (arguments.integer("n", 1, {{max_n}}) - 1) / 2;
        const auto step = arguments.integer("step", 1, {{max_value}} / (pairs == 0 ? 1 : pairs));
        const auto lonely = arguments.one_of("lonely", {"first", "middle", "last"});

        std::vector<std::int64_t> values;
        for (std::int64_t multiple = 0; multiple < pairs; ++multiple) values.push_back(multiple * step);
        for (std::int64_t multiple = pairs - 1; multiple >= 0; --multiple) values.push_back(multiple * step);
        const std::int64_t place = lonely == "first" ? 0 : lonely == "middle" ? pairs : 2 * pairs;
        values.insert(values.begin() + place, pairs * step);
        out.line(values.size());
        out.line(values);
    });
}
