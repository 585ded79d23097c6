// n piles of at most `max` stones whose XOR is `xor`. Random piles are nearly always a win for the player who starts.
#include "generators/generator.hpp"
#include "generators/piles.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto high = arguments.integer_or<std::uint64_t>("max", 0, {{max_pile}}, {{max_pile}});
        const auto sum = arguments.integer<std::uint64_t>("xor", 0, high);

        out.line(count);
        out.line(piles_with_xor(random, count, high, sum));
        out.line(arguments.one_of("style", {"one_stone", "whole_pile", "random"}), random.draw(UINT32_MAX));
    });
}
