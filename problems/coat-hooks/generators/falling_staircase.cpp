// n stays within [0, max] that all share a moment, listed from the last arrival to the first. Each stay contains half
// of all arrivals and departures.
#include <algorithm>
#include <functional>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto latest = arguments.integer("max", 1, {{max_time}});

        auto times = random_array(random, 2 * count, 0, latest - 1);
        std::sort(times.begin(), times.end(), std::greater{});
        out.line(count);
        for (std::size_t guest = 0; guest < count; ++guest) out.line(times[count + guest], times[guest] + 1);
    });
}
