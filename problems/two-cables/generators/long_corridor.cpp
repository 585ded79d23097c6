// The centres are at the two ends of a row of n stations. `junctions` random stations divide the row into sections,
// each with `min_rails` to `max_rails` parallel lines. `branches` percent of the other stations hang off the side. Then
// `extra` cables join stations that are at most `reach` apart in the row. Routes are long, and small cuts are
// everywhere.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto stations = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto junctions = arguments.integer<std::size_t>("junctions", 0, stations - 2);
        const auto max_rails = arguments.integer<std::size_t>("max_rails", 1, 3);
        const auto min_rails = arguments.integer<std::size_t>("min_rails", 1, max_rails);
        const auto branch_percent = arguments.integer_or<std::uint64_t>("branches", 0, 100, 0);
        const std::size_t most_in_rails = stations - 1 + (junctions + 1) * (max_rails - 1);
        ensure(most_in_rails <= {{max_m}}, "the rails may need too many cables");
        const auto extra = arguments.integer_or<std::size_t>("extra", 0, {{max_m}} - most_in_rails, 0);
        const auto reach = arguments.integer_or<std::size_t>("reach", 1, {{max_n}}, 3);

        const auto shortly_before = [&](std::size_t station) {
            return station - 1 - random.index(std::min(reach, station));
        };
        std::vector<Edge> cables;
        std::size_t start = 0;
        for (const std::size_t length : random_partition<std::size_t>(random, stations - 1, junctions + 1)) {
            std::vector<std::size_t> rail_ends(random.integer<std::size_t>(min_rails, max_rails), start);
            for (std::size_t station = start + 1; station < start + length; ++station) {
                if (random.chance(branch_percent, 100)) {
                    cables.push_back({shortly_before(station), station});
                } else {
                    std::size_t& rail_end = rail_ends[random.index(rail_ends.size())];
                    cables.push_back({rail_end, station});
                    rail_end = station;
                }
            }
            start += length;
            for (const std::size_t rail_end : rail_ends) cables.push_back({rail_end, start});
        }
        for (std::size_t added = 0; added < extra; ++added) {
            const std::size_t station = 1 + random.index(stations - 1);
            cables.push_back({shortly_before(station), station});
        }

        // Shifts the names round by one, so that the ends of the row become the first two stations.
        for (Edge& cable : cables) cable = {(cable.from + 1) % stations, (cable.to + 1) % stations};
        scramble(random, stations, cables, 2);
        out.line(stations, cables.size());
        for (const Edge& cable : cables) out.line(cable.from + 1, cable.to + 1);
    });
}
