// Lists of intervals that overlap in a chosen way. Uniform ends always give the same picture: half of the intervals
// meet in the middle. An interval includes both of its ends, and may be a single point. The intervals come in random
// order, and their ends may repeat, so any count fits into any range. O(count log count).
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "generators/errors.hpp"
#include "generators/random.hpp"
#include "generators/sequences.hpp"

namespace xorjudge::setter {

struct Interval {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

enum class IntervalShape {
    uniform,    ///< The ends are two independent uniform points.
    brief,      ///< So short that each interval meets only a few others, if the range has room for that.
    wide,       ///< Each interval leaves out at most a tenth of the range at either end.
    nested,     ///< Of any two intervals, one contains the other.
    chain,      ///< One after another: two intervals share at most an end.
    staircase,  ///< All share a point, and an interval that starts later does not end earlier.
};

inline IntervalShape interval_shape(std::string_view name) {
    if (name == "uniform") return IntervalShape::uniform;
    if (name == "brief") return IntervalShape::brief;
    if (name == "wide") return IntervalShape::wide;
    if (name == "nested") return IntervalShape::nested;
    if (name == "chain") return IntervalShape::chain;
    ensure(name == "staircase", "the shape ", quote(name), " is not uniform, brief, wide, nested, chain or staircase");
    return IntervalShape::staircase;
}

/// `count` intervals within [low, high], where 0 <= low <= high.
inline std::vector<Interval> random_intervals(Random& random, std::size_t count, std::int64_t low, std::int64_t high,
                                              IntervalShape shape) {
    detail::ensure_count(count);
    ensure(0 <= low && low <= high, "cannot make intervals within [", low, ", ", high, "]");
    auto points = random_array(random, 2 * count, low, high);
    if (shape == IntervalShape::nested || shape == IntervalShape::chain || shape == IntervalShape::staircase) {
        std::sort(points.begin(), points.end());
    }
    std::vector<Interval> intervals(count);
    for (std::size_t place = 0; place < count; ++place) {
        const std::int64_t one = points[2 * place];
        const std::int64_t other = points[2 * place + 1];
        Interval& interval = intervals[place];
        switch (shape) {
            case IntervalShape::uniform:
            case IntervalShape::chain: interval = {std::min(one, other), std::max(one, other)}; break;
            case IntervalShape::brief: {
                const std::int64_t length = (other - low) / static_cast<std::int64_t>(count / 4 + 1);
                interval = {one, one + std::min(length, high - one)};
                break;
            }
            case IntervalShape::wide: interval = {low + (one - low) / 10, high - (other - low) / 10}; break;
            case IntervalShape::nested: interval = {points[place], points[2 * count - 1 - place]}; break;
            case IntervalShape::staircase: interval = {points[place], points[count + place]}; break;
        }
    }
    shuffle(random, intervals);
    return intervals;
}

}  // namespace xorjudge::setter
