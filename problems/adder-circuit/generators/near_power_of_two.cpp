// The width 2^power + plus. A doubling adder needs one more level at plus=2 than at plus=1.
#include <bit>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        constexpr unsigned widest = {{max_width}};
        const int base = 1 << arguments.integer<int>("power", 0, std::countr_zero(std::bit_floor(widest)));
        const auto plus = arguments.integer_or<int>("plus", 0, static_cast<int>(widest) - base, 0);
        out.line(base + plus, arguments.integer("length", {{length_4}}, {{length_1}}));
    });
}
