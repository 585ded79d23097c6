// The first n letters of the Fibonacci string, whose prefixes have many periods that are not multiples of each other.
#include "generators/generator.hpp"
#include "generators/strings.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto length = arguments.integer<std::size_t>("n", 1, {{max_n}});
        out.line(length, arguments.integer<std::size_t>("m", 1, length));
        out.line(fibonacci_string(length));
    });
}
