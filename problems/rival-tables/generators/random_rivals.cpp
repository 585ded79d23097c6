// n guests, each of whom dislikes `rivals` percent of the others, with a strength in [min, max]. The rents come from
// the same range: independently, or one rent for every table, or one price for every seat, under which many seatings
// tie.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto guests = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto rival_percent = arguments.integer<std::uint64_t>("rivals", 0, 100);
        const auto low = arguments.integer_or("min", 0, {{max_cost}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_cost}}, {{max_cost}});
        const auto pricing = arguments.one_of("rents", {"any", "per-table", "per-seat"});

        auto rents = random_array(random, guests, low, high);
        const std::int64_t largest_table = rents.back();
        for (std::size_t seats = 1; seats <= guests; ++seats) {
            if (pricing == "per-table") rents[seats - 1] = largest_table;
            if (pricing == "per-seat") rents[seats - 1] = largest_table / guests * seats;
        }
        out.line(guests);
        out.line(rents);
        for (std::size_t guest = 0; guest < guests; ++guest) {
            std::vector<std::int64_t> dislikes(guests);
            for (std::size_t other = 0; other < guests; ++other) {
                if (other != guest && random.chance(rival_percent, 100)) dislikes[other] = random.integer(low, high);
            }
            out.line(dislikes);
        }
    });
}
