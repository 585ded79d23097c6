// Wrong: finds how far along each wire the lines meet, and takes a point that is very near an end for that end.
#include <algorithm>
#include <iostream>

#include "solutions/geometry.hpp"

using namespace xorjudge::geometry;

constexpr long double tolerance = 1e-15L;

const char* contact(const Segment& first, const Segment& second) {
    const long double denominator = cross(first.to - first.from, second.to - second.from);
    if (denominator == 0) {
        const Contact exact = contact_between(first, second);
        if (exact == Contact::overlap) return "overlap";
        return exact == Contact::touch ? "touch" : "apart";
    }
    const long double along_first = cross(second.from - first.from, second.to - second.from) / denominator;
    const long double along_second = cross(second.from - first.from, first.to - first.from) / denominator;
    const long double margin = std::min({along_first, 1 - along_first, along_second, 1 - along_second});
    if (margin < -tolerance) return "apart";
    return margin < tolerance ? "touch" : "cross";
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
