// t boxes of up to n gears with random marks. The numbers of teeth, up to `max`, and the springs, up to d, have every
// number of digits, so the first ring falls on both sides of the end of the spring.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto boxes = arguments.integer("t", 1, {{max_t}});
        const auto most_gears = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto clicks = arguments.integer_or("d", 0, {{max_clicks}}, {{max_clicks}});
        const auto most = arguments.integer_or("max", 2, {{max_teeth}}, {{max_teeth}});

        out.line(boxes);
        for (std::int64_t box = 0; box < boxes; ++box) {
            std::vector<std::int64_t> teeth(1 + random.index(most_gears));
            std::vector<std::int64_t> places;
            for (std::int64_t& size : teeth) {
                size = random.any_magnitude(2, most);
                places.push_back(random.integer(0, size - 1));
            }
            out.line(teeth.size(), random.any_magnitude(0, clicks));
            out.line(teeth);
            out.line(places);
        }
    });
}
