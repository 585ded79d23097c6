// n pieces, shuffled, that can all be dry within `slack` minutes of each other. Many pieces are then nearly the last.
#include <utility>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", {{min_n}}, {{max_n}});
        const auto most_painting = arguments.integer("paint", 1, {{max_minutes}} / 2 / count);
        const auto slack = arguments.integer("slack", 1, {{max_minutes}} / 2);

        std::vector<std::pair<std::int64_t, std::int64_t>> pieces;
        std::int64_t later_painting = 0;
        for (std::int64_t piece = 0; piece < count; ++piece) {
            const std::int64_t painting = random.integer(1, most_painting);
            pieces.emplace_back(painting, later_painting + random.integer(1, slack));
            later_painting += painting;
        }
        shuffle(random, pieces);
        out.line(count);
        for (const auto& [painting, drying] : pieces) out.line(painting, drying);
    });
}
