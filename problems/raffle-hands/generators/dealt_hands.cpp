// t fairs with up to m guests and a limit of up to c. Each is read off a random deal, so it has at least one way.
// With `sizes=largest`, every fair has exactly m guests and the limit c, and a deal is cut short when the tickets end.
// At `crowded` in 100 of the fairs, the number of guests is then raised to its maximum, far above that of the tickets.
#include <algorithm>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto fairs = arguments.integer("t", 1, {{max_t}});
        const std::int64_t budget = {{max_n}} / fairs;
        const auto most_guests = arguments.integer("m", 1, budget);
        const auto highest_limit = arguments.integer("c", 1, {{max_n}});
        const bool largest = arguments.one_of("sizes", {"any", "largest"}) == "largest";
        const auto crowded = arguments.integer_or<std::uint64_t>("crowded", 0, 100, 0);

        out.line(fairs);
        for (std::int64_t fair = 0; fair < fairs; ++fair) {
            const auto guests = largest ? most_guests : random.integer(1, most_guests);
            const auto limit = largest ? highest_limit : random.integer(1, highest_limit);
            std::int64_t tickets = guests;
            std::int64_t full = 0;
            for (std::int64_t guest = 0; guest < guests; ++guest) {
                const auto more = random.integer(0, std::min(limit - 1, budget - tickets));
                tickets += more;
                full += more + 1 == limit;
            }
            out.line(tickets, random.chance(crowded, 100) ? {{max_n}} : guests, limit, full);
        }
    });
}
