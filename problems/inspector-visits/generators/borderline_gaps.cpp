// n stalls, shuffled. Each opens on the last day of a visit that starts when the stall before it closes, or one day
// after that. Each is open for at most d days.
#include "generators/generator.hpp"
#include "generators/intervals.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto duration = arguments.integer("d", 1, {{max_day}} / (2 * count));

        std::vector<Interval> stalls;
        std::int64_t first = 1;
        for (std::int64_t stall = 0; stall < count; ++stall) {
            const std::int64_t last = first + random.integer(0, duration - 1);
            stalls.push_back({first, last});
            first = last + duration - random.integer(0, 1);
        }
        shuffle(random, stalls);
        out.line(count, duration);
        for (const Interval& open : stalls) out.line(open.first, open.last);
    });
}
