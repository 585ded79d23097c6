// Blocks of `decks` shuffled decks, with one range for each block. Every second block is forged: among 2^order
// consecutive numbers, those at an offset with an odd number of ones are replaced by the others. By Prouhet's theorem,
// that keeps the sums of all powers below `order`. The smallest and largest numbers stay too.
#include <bit>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto blocks = arguments.integer<std::size_t>("blocks", 1, 100);
        const auto decks = arguments.integer<std::size_t>("decks", 1, 4);
        const std::size_t width = std::size_t{1} << arguments.integer("order", 1, 12);
        ensure(blocks * decks * (width + 9) <= {{max_n}}, "the blocks may not fit");

        std::vector<std::size_t> cards;
        std::vector<std::size_t> ends{0};
        for (std::size_t block = 0; block < blocks; ++block) {
            const auto start = random.integer<std::size_t>(1, 8);
            const std::size_t size = start + width + random.index(2);
            for (const std::size_t place : random_permutation(random, decks * size)) {
                const std::size_t number = place % size + 1;
                const std::size_t offset = number - start;
                const bool forged =
                    block % 2 == 0 && number >= start && offset < width && std::popcount(offset) % 2 == 1;
                cards.push_back(forged ? start + (offset ^ 1) : number);
            }
            ends.push_back(cards.size());
        }
        out.line(cards.size(), blocks);
        out.line(cards);
        for (std::size_t block = 0; block < blocks; ++block) out.line(ends[block] + 1, ends[block + 1]);
    });
}
