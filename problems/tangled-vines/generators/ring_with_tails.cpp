// One ring of `ring` knots, with `chords` stems across it. The other knots form `tails` chains that hang from the ring.
#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto knots = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto ring = arguments.integer<std::size_t>("ring", 1, knots);
        const auto chords = arguments.integer<std::size_t>("chords", 0, {{max_m}} - knots);
        std::vector<std::size_t> ends(arguments.integer<std::size_t>("tails", 1, knots));

        std::vector<Edge> stems;
        for (std::size_t knot = 0; knot < ring; ++knot) stems.push_back({knot, (knot + 1) % ring});
        for (std::size_t chord = 0; chord < chords; ++chord) {
            const std::size_t from = random.index(ring);
            stems.push_back({from, random.index(ring)});
        }
        for (std::size_t& end : ends) end = random.index(ring);
        for (std::size_t knot = ring; knot < knots; ++knot) {
            std::size_t& end = ends[random.index(ends.size())];
            stems.push_back({end, knot});
            end = knot;
        }
        scramble(random, knots, stems);
        out.line(knots, stems.size());
        for (const Edge& stem : stems) out.line(stem.from + 1, stem.to + 1);
    });
}
