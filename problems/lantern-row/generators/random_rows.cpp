// t rows of n lanterns, of which `lit` percent are lit. Each reach is from `min` to `max`, cut off at the left end.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto games = arguments.integer<std::size_t>("t", 1, {{max_t}});
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_total}} / games);
        const auto shortest = arguments.integer_or<std::size_t>("min", 1, {{max_reach}}, 1);
        const auto longest = arguments.integer<std::size_t>("max", shortest, {{max_reach}});
        const auto lit = arguments.integer_or<std::uint64_t>("lit", 0, 100, 50);

        out.line(games);
        for (std::size_t game = 0; game < games; ++game) {
            auto reaches = random_array<std::size_t>(random, count, shortest, longest);
            std::string lanterns;
            for (std::size_t lantern = 0; lantern < count; ++lantern) {
                reaches[lantern] = std::min(reaches[lantern], lantern + 1);
                lanterns += random.chance(lit, 100) ? '1' : '0';
            }
            out.line(count);
            out.line(reaches);
            out.line(lanterns);
        }
    });
}
