// The side of each end from the other wire's line decides, except that wires on one line are compared as intervals.
// O(1) for each pair.
#include <iostream>

#include "solutions/geometry.hpp"

using namespace xorjudge::geometry;

Segment read_wire() {
    Segment wire;
    std::cin >> wire.from.x >> wire.from.y >> wire.to.x >> wire.to.y;
    return wire;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int pairs = 0;
    std::cin >> pairs;
    for (int pair = 0; pair < pairs; ++pair) {
        const Segment first = read_wire();
        const Segment second = read_wire();
        switch (contact_between(first, second)) {
            case Contact::apart: std::cout << "apart\n"; break;
            case Contact::touch: std::cout << "touch\n"; break;
            case Contact::cross: std::cout << "cross\n"; break;
            case Contact::overlap: std::cout << "overlap\n"; break;
        }
    }
}
