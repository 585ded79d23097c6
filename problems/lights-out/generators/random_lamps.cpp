// An h by w grid in which `lit` percent of the lamps are on.
#include <string>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto height = arguments.integer<std::size_t>("h", 1, {{max_side}});
        const auto width = arguments.integer<std::size_t>("w", 1, {{max_side}});
        const auto lit_percent = arguments.integer_or<std::uint64_t>("lit", 0, 100, 50);

        out.line(height, width);
        for (std::size_t row = 0; row < height; ++row) {
            std::string lamps(width, '0');
            for (char& lamp : lamps) lamp = random.chance(lit_percent, 100) ? '1' : '0';
            out.line(lamps);
        }
    });
}
