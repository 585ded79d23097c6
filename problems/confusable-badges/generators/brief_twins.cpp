// n visitors whose numbers of `bits` bits are far apart. Again and again, a visitor enters whose number differs from
// another only in the lowest `noise` bits, and one of the two leaves. So every second event breaks up the closest pair.
#include "generators/generator.hpp"
#include "generators/trie_shapes.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto visitors = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto events = arguments.integer("q", 1, {{max_q}});
        const auto bits = arguments.integer<int>("bits", 0, {{bits}});
        const std::uint64_t noise = (std::uint64_t{1} << arguments.integer<int>("noise", 0, bits)) - 1;

        auto hall = trie_values(random, visitors, bits, TrieShape::spread);
        for (std::uint64_t& badge : hall) badge ^= random.draw(noise);
        out.line(visitors, events);
        out.line(hall);
        for (std::int64_t event = 0; event < events; event += 2) {
            std::uint64_t& stays = hall[random.index(visitors)];
            std::uint64_t twin = stays ^ random.draw(noise);
            out.line(1, twin);
            if (random.chance(1, 2)) std::swap(stays, twin);
            if (event + 1 < events) out.line(2, twin);
        }
    });
}
