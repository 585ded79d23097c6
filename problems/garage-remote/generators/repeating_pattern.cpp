// A stream that repeats `period` random bits, recorded for a register of n cells. The shortest rule can be far shorter
// than n, so many choices of the secret bits fit.
#include <string>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto cells = arguments.integer<std::size_t>("n", 1, {{max_cells}});
        const auto width = arguments.integer("w", 1, {{max_width}});
        const auto press = arguments.integer("p", 1, {{max_press}});
        const auto period = arguments.integer<std::size_t>("period", 1, cells);

        std::string stream = random_string(random, period, "01");
        while (stream.size() < 2 * cells) stream += stream[stream.size() - period];
        out.line(cells, width, press);
        out.line(stream);
    });
}
