// n stones, of which a random few have a bit of their own and the rest are 0. No two mistakes can cancel, and the top
// shows which of those stones stayed.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});

        std::vector<std::int64_t> stones;
        for (std::int64_t bit = 1; bit <= {{max_value}}; bit *= 2) stones.push_back(bit);
        stones.resize(count);
        shuffle(random, stones);
        out.line(count);
        out.line(stones);
    });
}
