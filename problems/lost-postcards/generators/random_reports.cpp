// t reports of n random numbers from `min` to `max`, which are all the numbers of b bits unless they are given.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto reports = arguments.integer("t", 1, {{max_t}});
        const auto bits = arguments.integer("b", 1, {{max_b}});
        const int largest = (1 << bits) - 1;
        const auto length = arguments.integer<std::size_t>("n", 1, static_cast<std::size_t>(largest));
        const auto low = arguments.integer_or("min", 0, largest, 0);
        const auto high = arguments.integer_or("max", low, largest, largest);
        out.line("send", reports, length, bits);
        for (std::int64_t report = 0; report < reports; ++report) out.line(random_array(random, length, low, high));
    });
}
