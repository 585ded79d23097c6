// Scores from 0 to `gain`, except that about one game in `every` loses as much as a whole run of good games gains.
// Streaks are long, and it matters which disaster is left out. The requests are as in uniform_scores.cpp.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/intervals.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto requests = arguments.integer<std::size_t>("q", 1, {{max_q}});
        const auto correction_percent = arguments.integer<std::uint64_t>("corrections", 0, 100);
        const IntervalShape shape = interval_shape(arguments.text("shape"));
        const auto every = arguments.integer("every", 1, {{max_n}});
        const auto gain = arguments.integer("gain", 1, {{max_score}} / every);
        const auto draw_score = [&] {
            const bool is_disaster = random.chance(1, static_cast<std::uint64_t>(every));
            return is_disaster ? -random.integer(1, gain * every) : random.integer(0, gain);
        };

        std::vector<std::int64_t> scores(static_cast<std::size_t>(count));
        std::ranges::generate(scores, draw_score);
        out.line(count, requests);
        out.line(scores);
        const auto ranges = random_intervals(random, requests, 1, count, shape);
        for (std::size_t request = 0; request < requests; ++request) {
            if (request + 1 < requests && random.chance(correction_percent, 100)) {
                const std::int64_t game = random.integer(1, count);
                out.line(1, game, draw_score());
            } else {
                out.line(2, ranges[request].first, ranges[request].last);
            }
        }
    });
}
