// Two batches of pieces, shuffled. The second has the longer painting times, and is dry one minute after the first, so
// its pieces look like good purchases but are not. The best purchase is in the middle of the first batch.
#include <utility>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", {{min_n}}, {{max_n}});
        const auto best = arguments.integer("paint", 2, {{max_minutes}} / count - 1);

        std::vector<std::pair<std::int64_t, std::int64_t>> pieces;
        std::int64_t second_painting = 0;
        for (std::int64_t piece = 0; piece < count / 2; ++piece) {
            const std::int64_t painting = random.integer(best + 1, 2 * best);
            pieces.emplace_back(painting, 2);
            second_painting += painting;
        }
        const std::int64_t first_size = count - count / 2;
        for (std::int64_t piece = 0; piece < first_size; ++piece) {
            const std::int64_t painting = piece == first_size / 2 ? best : random.integer(1, best - 1);
            pieces.emplace_back(painting, second_painting + 1 + piece);
        }
        shuffle(random, pieces);
        out.line(count);
        for (const auto& [painting, drying] : pieces) out.line(painting, drying);
    });
}
