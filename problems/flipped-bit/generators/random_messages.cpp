// t messages of n bits, of which about `ones` percent are ones.
#include <string>

#include "generators/generator.hpp"
#include "solutions/hamming_code.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto messages = arguments.integer("t", 1, {{max_t}});
        const auto bits = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto ones_percent = arguments.integer_or<std::uint64_t>("ones", 0, 100, 50);
        out.line("encode", messages, bits, xorjudge::hamming_length(bits));
        for (std::int64_t line = 0; line < messages; ++line) {
            std::string message(bits, '0');
            for (char& bit : message) bit = random.chance(ones_percent, 100) ? '1' : '0';
            out.line(message);
        }
    });
}
