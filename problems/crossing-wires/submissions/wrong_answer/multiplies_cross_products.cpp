// Wrong: multiplies two cross products in place of their signs, and the result wraps round.
#include <algorithm>
#include <cstdint>
#include <iostream>

#include "solutions/geometry.hpp"

using namespace xorjudge::geometry;

std::int64_t sides(const Segment& line, const Segment& wire) {
    const auto product = [&](const Point& end) {
        return static_cast<std::uint64_t>(cross(line.to - line.from, end - line.from));
    };
    return static_cast<std::int64_t>(product(wire.from) * product(wire.to));
}

const char* contact(const Segment& first, const Segment& second) {
    if (contact_between(first, second) == Contact::overlap) return "overlap";
    if (cross(first.to - first.from, second.to - second.from) == 0) {
        return contact_between(first, second) == Contact::touch ? "touch" : "apart";
    }
    const std::int64_t worst = std::max(sides(first, second), sides(second, first));
    if (worst == 0) return "touch";
    return worst > 0 ? "apart" : "cross";
}

int main() {
    int pairs = 0;
    std::cin >> pairs;
    for (int pair = 0; pair < pairs; ++pair) {
        Segment wires[2];
        for (Segment& wire : wires) std::cin >> wire.from.x >> wire.from.y >> wire.to.x >> wire.to.y;
        std::cout << contact(wires[0], wires[1]) << '\n';
    }
}
