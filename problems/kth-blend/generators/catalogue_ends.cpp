// The shop buys `rank` independent shades of `bits` bits, with their highest bits rising or falling. After each, the
// customers order at both ends of the catalogue, and just past its end.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/subspaces.hpp"
#include "solutions/linear_basis.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto bits = arguments.integer<std::size_t>("bits", 1, {{bits}});
        auto shades = random_subspace(random, arguments.integer<std::size_t>("rank", 1, bits), bits);
        std::sort(shades.begin(), shades.end());
        if (arguments.one_of("order", {"rising", "falling"}) == "falling") std::reverse(shades.begin(), shades.end());

        xorjudge::LinearBasis span;
        out.line(8 * shades.size());
        for (const std::uint64_t shade : shades) {
            span.insert(shade);
            const std::uint64_t size = std::uint64_t{1} << span.rank();
            out.line(1, shade);
            out.line(2, 0, 1);
            out.line(2, 1, 1);
            out.line(2, 0, size);
            out.line(2, 1, size);
            out.line(2, span.largest(), 1);
            out.line(2, span.largest(), 2);
            out.line(2, std::min<std::uint64_t>(span.largest() + 1, {{max_shade}}), 1);
        }
    });
}
