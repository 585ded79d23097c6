// n posts on a strictly convex curve, in random order. Its steps are the shortest with different slopes, times `scale`.
// The rope bends at every post of an arch, and only at the two ends of a valley. With `dents`, that many in 100 of the
// posts are moved to a random lower height. With `tower=1`, the last post is as high as possible, so it hides most
// of an arch. Removing only the posts that are below their two neighbours then takes one pass for each post.
#include <algorithm>
#include <numeric>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "solutions/geometry.hpp"

using xorjudge::geometry::Point;
using namespace xorjudge::setter;

std::vector<Point> convex_curve(std::size_t posts, bool is_valley) {
    std::vector<Point> steps;
    for (std::int64_t length = 1; steps.size() < posts; ++length) {
        for (std::int64_t x = 1; x <= length; ++x) {
            if (std::gcd(x, length) != 1) continue;
            steps.push_back({x, length - x});
            if (x != length) steps.push_back({x, x - length});
        }
    }
    steps.resize(posts - 1);
    std::ranges::sort(steps, [](const Point& first, const Point& second) { return cross(first, second) < 0; });
    if (is_valley) std::ranges::reverse(steps);
    std::vector<Point> curve(1);
    for (const Point& step : steps) curve.push_back({curve.back().x + step.x, curve.back().y + step.y});
    return curve;
}

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto posts = arguments.integer<std::size_t>("n", 1, {{max_n}});
        std::vector<Point> curve = convex_curve(posts, arguments.one_of("shape", {"arch", "valley"}) == "valley");
        const auto [lowest, highest] = std::ranges::minmax(curve, {}, &Point::y);
        const std::int64_t middle = curve.back().x / 2;
        const std::int64_t extent = std::max(middle, highest.y - lowest.y) + 1;
        const auto scale = arguments.integer_or("scale", 1, {{max_coordinate}} / extent, 1);
        const auto radius = arguments.integer("r", 1, {{max_coordinate}} - (highest.y - lowest.y) * scale);
        const auto dents = arguments.integer_or<std::uint64_t>("dents", 0, 100, 0);
        const bool has_tower = arguments.integer_or("tower", 0, 1, 0) == 1;
        const Point last = curve.back();

        shuffle(random, curve);
        out.line(posts, radius);
        for (const Point& post : curve) {
            std::int64_t height = (post.y - lowest.y) * scale;
            if (random.chance(dents, 100)) height = random.integer(0, height);
            if (has_tower && post == last) height = {{max_coordinate}} - radius;
            out.line((post.x - middle) * scale, radius + height);
        }
    });
}
