// n pieces, shuffled. The last `rising` of the best order take longer and longer to paint, and are dry one minute
// apart, so none of them is plainly a worse purchase than another. The best is in their middle. The other pieces come
// first.
#include <utility>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", {{min_n}}, {{max_n}});
        const auto rising = arguments.integer("rising", 1, count);

        std::int64_t drying = rising * (rising + 1) / 2 + 1;
        std::vector<std::pair<std::int64_t, std::int64_t>> pieces(count - rising, {1, drying});
        for (std::int64_t painting = 2; painting <= rising + 1; ++painting) {
            drying -= painting - 1;
            pieces.emplace_back(painting, drying);
        }
        shuffle(random, pieces);
        out.line(count);
        for (const auto& piece : pieces) out.line(piece.first, piece.second);
    });
}
