// n scores from [min, max], and q requests of which `corrections` percent are corrections. The ranges of the questions
// have a shape of intervals.hpp. The last request is a question.
#include "generators/generator.hpp"
#include "generators/intervals.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto requests = arguments.integer<std::size_t>("q", 1, {{max_q}});
        const auto correction_percent = arguments.integer<std::uint64_t>("corrections", 0, 100);
        const IntervalShape shape = interval_shape(arguments.text("shape"));
        const auto low = arguments.integer_or("min", -{{max_score}}, {{max_score}}, -{{max_score}});
        const auto high = arguments.integer_or("max", low, {{max_score}}, {{max_score}});

        out.line(count, requests);
        out.line(random_array(random, static_cast<std::size_t>(count), low, high));
        const auto ranges = random_intervals(random, requests, 1, count, shape);
        for (std::size_t request = 0; request < requests; ++request) {
            if (request + 1 < requests && random.chance(correction_percent, 100)) {
                const std::int64_t game = random.integer(1, count);
                out.line(1, game, random.integer(low, high));
            } else {
                out.line(2, ranges[request].first, ranges[request].last);
            }
        }
    });
}
