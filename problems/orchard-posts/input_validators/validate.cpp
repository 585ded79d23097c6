#include "generators/validator.hpp"
#include "solutions/geometry.hpp"

using namespace xorjudge::geometry;
using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 3, {{max_n}});
        in.newline();
        std::vector<Point> corners(count);
        for (Point& corner : corners) {
            corner.x = in.integer("x", -{{max_coordinate}}, {{max_coordinate}});
            corner.y = in.integer("y", -{{max_coordinate}}, {{max_coordinate}});
            in.require((corner.x + corner.y) % 2 == 0, "the corner is not a marked point");
            in.newline();
        }
        const auto side = [&](std::size_t index) { return Segment{corners[index], corners[(index + 1) % count]}; };
        for (std::size_t later = 0; later < count; ++later) {
            in.require(side(later).from != side(later).to, "side ", later + 1, " has no length");
            for (std::size_t earlier = 0; earlier < later; ++earlier) {
                const bool share_a_corner = earlier + 1 == later || later - earlier == count - 1;
                const Contact allowed = share_a_corner ? Contact::touch : Contact::apart;
                in.require(contact_between(side(earlier), side(later)) == allowed, "side ", later + 1,
                           " runs into side ", earlier + 1);
            }
        }
    });
}
