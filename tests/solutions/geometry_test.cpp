// Exact plane geometry, against sampled points and the definitions on small grids, and at the largest coordinates.
#include "solutions/geometry.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <vector>

#include "generators/random.hpp"

namespace xorjudge::geometry {
namespace {

constexpr std::int64_t farthest = 1'000'000'000;

// On a grid of 3 by 3 points, every determinant divides 840. So two segments can meet only at a multiple of 1/840.
constexpr std::int64_t samples_per_segment = 840;

Contact contact_by_sampling(const Segment& first, const Segment& second) {
    const Point from{second.from.x * samples_per_segment, second.from.y * samples_per_segment};
    const Point to{second.to.x * samples_per_segment, second.to.y * samples_per_segment};
    Contact found = Contact::apart;
    for (std::int64_t step = 0; step <= samples_per_segment; ++step) {
        const std::int64_t rest = samples_per_segment - step;
        const Point point{first.from.x * rest + first.to.x * step, first.from.y * rest + first.to.y * step};
        const Point back = from - point;
        const Point ahead = to - point;
        if (back.x * ahead.y != back.y * ahead.x || back.x * ahead.x + back.y * ahead.y > 0) continue;
        if (found != Contact::apart) return Contact::overlap;
        found = step == 0 || rest == 0 || point == from || point == to ? Contact::touch : Contact::cross;
    }
    return found;
}

// A corner of the hull is the only farthest point in some direction.
std::set<Point> points_that_stick_out(const std::vector<Point>& points) {
    std::set<Point> corners;
    for (std::int64_t x = -8; x <= 8; ++x) {
        for (std::int64_t y = -8; y <= 8; ++y) {
            for (const Point& point : points) {
                const auto is_behind = [&](const Point& other) {
                    return other == point || x * other.x + y * other.y < x * point.x + y * point.y;
                };
                if (std::ranges::all_of(points, is_behind)) corners.insert(point);
            }
        }
    }
    return corners;
}

TEST(Geometry, ContactsAgreeWithSamplingForEveryPairOnASmallGrid) {
    std::vector<Segment> segments;
    for (std::int64_t from = 0; from < 9; ++from) {
        for (std::int64_t to = 0; to < 9; ++to) {
            if (from != to) segments.push_back({{from / 3, from % 3}, {to / 3, to % 3}});
        }
    }
    for (const Segment& first : segments) {
        for (const Segment& second : segments) {
            ASSERT_EQ(contact_between(first, second), contact_by_sampling(first, second));
        }
    }
    EXPECT_EQ(contact_between({{0, 0}, {0, 1}}, {{0, 2}, {0, 3}}), Contact::apart);
}

TEST(Geometry, TheLargestCoordinatesAreExact) {
    const Point low{-farthest, -farthest};
    EXPECT_EQ(orientation(low, {farthest, farthest - 1}, {farthest - 1, farthest - 2}), -1);
    EXPECT_EQ(orientation(low, {farthest, -farthest}, {-farthest, farthest}), 1);
    EXPECT_EQ(orientation(low, {farthest, farthest}, {1, 1}), 0);
    EXPECT_DOUBLE_EQ(distance_between(low, {farthest / 2, farthest}), 2.5e9);
}

TEST(Geometry, TheAreaHasTheSignOfTheDirection) {
    std::vector<Point> corners{{0, 0}, {4, 0}, {4, 3}, {2, 1}, {0, 3}};
    EXPECT_EQ(twice_signed_area(corners), 16);
    std::ranges::reverse(corners);
    EXPECT_EQ(twice_signed_area(corners), -16);
    corners = {{-farthest, -farthest}, {farthest, -farthest}, {farthest, farthest}, {-farthest, farthest}};
    EXPECT_EQ(twice_signed_area(corners), 8 * farthest * farthest);
}

TEST(Geometry, TheHullListsThePointsThatStickOutAnticlockwise) {
    setter::Random random(1);
    for (std::size_t round = 0; round < 300; ++round) {
        std::vector<Point> points(round % 12);
        for (Point& point : points) {
            point.x = random.integer(0, 4);
            point.y = random.integer(0, 4);
        }
        const std::vector<Point> hull = convex_hull(points);
        const std::set<Point> expected = points_that_stick_out(points);
        ASSERT_TRUE(std::ranges::is_permutation(hull, expected));
        ASSERT_EQ(std::ranges::min_element(hull), hull.begin());
        for (std::size_t corner = 0; corner < hull.size(); ++corner) {
            for (const Point& point : points) {
                ASSERT_GE(orientation(hull[corner], hull[(corner + 1) % hull.size()], point), 0);
            }
        }
    }
}

}  // namespace
}  // namespace xorjudge::geometry
