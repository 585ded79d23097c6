// q events, of which about `buys` percent buy a blend of `rank` hidden shades of `bits` bits. An order starts at a
// shade of the catalogue, at one that differs from it in the low bits, or anywhere. Its k has any size that may have an
// answer.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/subspaces.hpp"
#include "solutions/linear_basis.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto events = arguments.integer("q", 1, {{max_q}});
        const auto bits = arguments.integer<std::size_t>("bits", 1, {{bits}});
        const auto hidden = random_subspace(random, arguments.integer<std::size_t>("rank", 0, bits), bits);
        const auto buy_percent = arguments.integer<std::uint64_t>("buys", 0, 100);

        const std::uint64_t darkest = (std::uint64_t{1} << bits) - 1;
        xorjudge::LinearBasis span;
        std::vector<std::uint64_t> owned;
        out.line(events);
        for (std::int64_t event = 1; event <= events; ++event) {
            if (event < events && random.chance(buy_percent, 100)) {
                const std::uint64_t shade = random_member(random, hidden);
                if (span.insert(shade)) owned.push_back(shade);
                out.line(1, shade);
                continue;
            }
            std::uint64_t start = random_member(random, owned);
            const std::size_t change = random.index(3);
            if (change == 1) start ^= random.any_magnitude<std::uint64_t>(0, darkest);
            if (change == 2) start = random.draw(darkest);
            out.line(2, start, random.any_magnitude<std::uint64_t>(1, std::uint64_t{1} << owned.size()));
        }
    });
}
