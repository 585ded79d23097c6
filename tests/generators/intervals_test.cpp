// Each shape of intervals against its definition, checked on every pair.
#include "generators/intervals.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "tests/generators/support.hpp"

namespace xorjudge::setter::test {
namespace {

/// Counts the pairs among 100 intervals of that shape in [0, high] for which `holds(one, other)` is true.
template <class Relation>
int count_interval_pairs(const char* shape, std::int64_t high, const Relation& holds) {
    Random random(1);
    const auto intervals = random_intervals(random, 100, 0, high, interval_shape(shape));
    int pairs = 0;
    for (std::size_t one = 0; one < intervals.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) pairs += holds(intervals[one], intervals[other]) ? 1 : 0;
    }
    return pairs;
}

bool intervals_overlap(Interval one, Interval other) {
    return std::max(one.first, other.first) < std::min(one.last, other.last);
}

bool intervals_are_apart(Interval one, Interval other) {
    return one.last < other.first || other.last < one.first;
}

/// Positive if one interval is ahead at both ends, and negative if one lies strictly inside the other.
std::int64_t interval_slant(Interval one, Interval other) {
    return (one.first - other.first) * (one.last - other.last);
}

TEST(Intervals, KeepToTheirCountAndRange) {
    Random random(2);
    for (const char* name : {"uniform", "brief", "wide", "nested", "chain", "staircase"}) {
        for (const Interval range : {Interval{0, 0}, {5, 7}, {0, INT64_MAX}, {INT64_MAX - 1, INT64_MAX}}) {
            for (const std::size_t count : {0U, 1U, 2U, 50U}) {
                const auto intervals = random_intervals(random, count, range.first, range.last, interval_shape(name));
                ASSERT_EQ(intervals.size(), count);
                for (const auto& [first, last] : intervals) {
                    ASSERT_TRUE(range.first <= first && first <= last && last <= range.last) << name;
                }
            }
        }
    }
}

TEST(Intervals, OrderedShapesHoldForEveryPair) {
    const auto is_ahead = [](Interval one, Interval other) { return interval_slant(one, other) > 0; };
    const auto is_inside = [](Interval one, Interval other) { return interval_slant(one, other) < 0; };
    for (const std::int64_t high : {3, 100, 1'000'000}) {
        EXPECT_EQ(count_interval_pairs("nested", high, is_ahead), 0);
        EXPECT_EQ(count_interval_pairs("chain", high, intervals_overlap), 0);
        EXPECT_EQ(count_interval_pairs("staircase", high, is_inside), 0);
        EXPECT_EQ(count_interval_pairs("staircase", high, intervals_are_apart), 0);
    }
}

TEST(Intervals, TwoThirdsOfUniformPairsOverlapButFewBriefOnes) {
    EXPECT_NEAR(count_interval_pairs("uniform", 1'000'000, intervals_overlap), 3300, 600);
    EXPECT_NEAR(count_interval_pairs("brief", 1'000'000, intervals_overlap), 200, 100);
}

TEST(Intervals, WideOnesCoverTheMiddle) {
    Random random(3);
    for (const auto& [first, last] : random_intervals(random, 200, 1000, 2000, IntervalShape::wide)) {
        EXPECT_LE(first, 1100);
        EXPECT_GE(last, 1900);
    }
}

TEST(Intervals, ComeInRandomOrder) {
    Random random(4);
    EXPECT_FALSE(
        std::ranges::is_sorted(random_intervals(random, 50, 0, 999, IntervalShape::chain), {}, &Interval::first));
}

TEST(Intervals, RefuseUnknownNamesAndBadRanges) {
    Random random(5);
    EXPECT_THAT(fault_of([] { interval_shape("round"); }), ::testing::HasSubstr("is not uniform, brief"));
    EXPECT_EQ(fault_of([&] { random_intervals(random, 1, 2, 1, IntervalShape::wide); }),
              "cannot make intervals within [2, 1]");
    EXPECT_EQ(fault_of([&] { random_intervals(random, 1, -1, 1, IntervalShape::wide); }),
              "cannot make intervals within [-1, 1]");
}

}  // namespace
}  // namespace xorjudge::setter::test
