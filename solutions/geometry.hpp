// Plane geometry on integer points. Only `distance_between` rounds; every other result is exact.
// Each coordinate must be at most 10^9 in absolute value, so that products of differences fit in 64 bits.
#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace xorjudge::geometry {

// A point, or the difference of two points. Points are ordered by x, and then by y.
struct Point {
    std::int64_t x = 0;
    std::int64_t y = 0;

    auto operator<=>(const Point&) const = default;
    Point operator-(const Point& other) const { return {x - other.x, y - other.y}; }
};

inline std::int64_t cross(const Point& first, const Point& second) {
    return first.x * second.y - first.y * second.x;
}

// 1 if `point` is to the left of the line from `from` to `to`, -1 if it is to the right, and 0 if it is on the line.
inline int orientation(const Point& from, const Point& to, const Point& point) {
    const std::int64_t product = cross(to - from, point - from);
    if (product == 0) return 0;
    return product > 0 ? 1 : -1;
}

inline double distance_between(const Point& first, const Point& second) {
    const Point step = second - first;
    return std::sqrt(static_cast<double>(step.x * step.x + step.y * step.y));
}

// A segment includes its two ends.
struct Segment {
    Point from;
    Point to;
};

enum class Contact {
    apart,    // no common point
    touch,    // one common point, which is an end of at least one segment
    cross,    // one common point, which is an end of neither segment
    overlap,  // more than one common point
};

// How two segments meet. The two ends of each segment must differ. O(1).
inline Contact contact_between(const Segment& first, const Segment& second) {
    assert(first.from != first.to && second.from != second.to);
    const int from_side = orientation(first.from, first.to, second.from);
    const int to_side = orientation(first.from, first.to, second.to);
    if (from_side == 0 && to_side == 0) {
        // The order of points is also their order along any line, even a vertical one.
        const Point start = std::max(std::min(first.from, first.to), std::min(second.from, second.to));
        const Point end = std::min(std::max(first.from, first.to), std::max(second.from, second.to));
        if (start == end) return Contact::touch;
        return start < end ? Contact::overlap : Contact::apart;
    }
    const int second_sides = from_side * to_side;
    const int first_sides =
        orientation(second.from, second.to, first.from) * orientation(second.from, second.to, first.to);
    if (first_sides > 0 || second_sides > 0) return Contact::apart;
    return first_sides == 0 || second_sides == 0 ? Contact::touch : Contact::cross;
}

// Twice the area of a simple polygon. It is positive if the corners go anticlockwise, and negative otherwise. O(n).
inline std::int64_t twice_signed_area(std::span<const Point> corners) {
    // The total fits in 63 bits, but the partial sums of a spiral do not. Unsigned sums wrap round safely.
    std::uint64_t sum = 0;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        sum += static_cast<std::uint64_t>(cross(corners[corner], corners[(corner + 1) % corners.size()]));
    }
    return static_cast<std::int64_t>(sum);
}

// The corners of the convex hull, anticlockwise from the smallest point, by Andrew's monotone chain. Points may repeat.
// A point in the middle of a side is not a corner, so points on one line give at most two corners. O(n log n).
inline std::vector<Point> convex_hull(std::vector<Point> points) {
    std::sort(points.begin(), points.end());
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 2) return points;
    std::vector<Point> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Point& point : points) {
            while (hull.size() >= start + 2 && orientation(hull[hull.size() - 2], hull.back(), point) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();  // The other half starts with this point.
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

}  // namespace xorjudge::geometry
