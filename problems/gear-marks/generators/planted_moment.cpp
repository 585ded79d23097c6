// t boxes of n gears, whose marks are all at the top at one random moment up to d. The numbers of teeth are multiples
// of `factor`, up to `max`. In `spoiled` percent of the boxes, one mark is then moved. With `spring=tight`, the spring
// ends at the planted moment or one click before it.
#include <algorithm>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto boxes = arguments.integer("t", 1, {{max_t}});
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto clicks = arguments.integer_or("d", 0, {{max_clicks}}, {{max_clicks}});
        const auto most = arguments.integer_or("max", 2, {{max_teeth}}, {{max_teeth}});
        const auto factor = arguments.integer_or("factor", 1, most, 1);
        const auto spoiled = arguments.integer_or<std::uint64_t>("spoiled", 0, 100, 25);
        const bool tight = arguments.one_of("spring", {"full", "tight"}) == "tight";

        out.line(boxes);
        for (std::int64_t box = 0; box < boxes; ++box) {
            const auto moment = random.integer(0, clicks);
            std::vector<std::int64_t> teeth;
            std::vector<std::int64_t> places;
            for (std::size_t gear = 0; gear < count; ++gear) {
                teeth.push_back(factor * random.integer(factor == 1 ? 2 : 1, most / factor));
                const std::int64_t turned = moment % teeth.back();
                places.push_back(gear % 2 == 1 ? turned : (teeth.back() - turned) % teeth.back());
            }
            if (random.chance(spoiled, 100)) {
                const std::size_t gear = random.index(count);
                places[gear] = random.integer(0, teeth[gear] - 1);
            }
            out.line(count, tight ? random.integer(std::max<std::int64_t>(moment - 1, 0), moment) : clicks);
            out.line(teeth);
            out.line(places);
        }
    });
}
