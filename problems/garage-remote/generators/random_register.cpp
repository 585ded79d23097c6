// The stream of a register of n cells. Its last `unused` secret bits are 0, the one before those is 1, and `taps`
// percent of the rest are 1. With unused cells, the stream never returns to its start. The first n bits are random, or
// all zeros, or zeros and then a single one, which makes the shortest rule grow in one large step.
#include <bitset>
#include <string>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto cells = arguments.integer<std::size_t>("n", 1, {{max_cells}});
        const auto width = arguments.integer("w", 1, {{max_width}});
        const auto press = arguments.integer("p", 1, {{max_press}});
        const std::size_t used = cells - arguments.integer_or<std::size_t>("unused", 0, cells, 0);
        const auto tap_percent = arguments.integer_or<std::uint64_t>("taps", 0, 100, 50);
        const auto start = arguments.one_of("start", {"random", "zeros", "late-one"});

        std::bitset<{{max_cells}}> taps;
        for (std::size_t tap = 0; tap < used; ++tap) taps[tap] = tap + 1 == used || random.chance(tap_percent, 100);
        std::bitset<{{max_cells}}> latest;
        std::string stream;
        for (std::size_t place = 0; place < 2 * cells; ++place) {
            bool bit = start == "late-one" && place + 1 == cells;
            if (place < cells && start == "random") bit = random.chance(1, 2);
            if (place >= cells) bit = (latest & taps).count() % 2 == 1;
            latest <<= 1;
            latest[0] = bit;
            stream += bit ? '1' : '0';
        }
        out.line(cells, width, press);
        out.line(stream);
    });
}
