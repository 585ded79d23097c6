// Every pair of the first n numbers, or with of=powers, of the first n powers of two. All 64 powers fix every product.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto size = arguments.integer<std::uint64_t>("n", 1, 64);
        const bool powers = arguments.one_of("of", {"numbers", "powers"}) == "powers";
        const auto factor = [&](std::uint64_t place) { return powers ? std::uint64_t{1} << place : place; };

        out.line(size * size);
        for (std::uint64_t row = 0; row < size; ++row) {
            for (std::uint64_t column = 0; column < size; ++column) out.line(factor(row), factor(column));
        }
    });
}
