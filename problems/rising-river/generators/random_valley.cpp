// A tree of the given shape and `extra` random roads, with heights from `min` to `max`. A narrow range gives many ties.
// Half of the questions are about the ends of a road, since two random villages nearly always part early.
#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto villages = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto extra = arguments.integer<std::size_t>("extra", 0, {{max_m}} - (villages - 1));
        const auto questions = arguments.integer("q", 1, {{max_q}});
        const auto low = arguments.integer_or("min", 1, {{max_height}}, 1);
        const auto high = arguments.integer_or("max", low, {{max_height}}, {{max_height}});
        const auto any_pair = [&] {
            const auto ends = distinct_values<std::size_t>(random, 2, 0, villages - 1);
            return Edge{ends[0], ends[1]};
        };

        std::vector<Edge> roads = random_tree(random, villages, tree_shape(arguments.text("shape")));
        for (std::size_t added = 0; added < extra; ++added) roads.push_back(any_pair());
        shuffle(random, roads);
        out.line(villages, roads.size(), questions);
        for (const Edge& road : roads) out.line(road.from + 1, road.to + 1, random.integer(low, high));
        for (std::int64_t question = 0; question < questions; ++question) {
            const Edge pair = random.chance(1, 2) ? random.pick(roads) : any_pair();
            out.line(pair.from + 1, pair.to + 1);
        }
    });
}
