// The positions on both sides of each point where the list is reflected, and the last one. Then the words that are a
// single one, or a run of ones at the right.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto digits = arguments.integer<std::size_t>("n", 1, {{max_n}});

        out.line(digits, 4 * digits + 1);
        for (std::size_t place = 0; place < digits; ++place) {
            out.line("encode", (std::uint64_t{1} << place) - 1);
            out.line("encode", std::uint64_t{1} << place);
        }
        out.line("encode", (std::uint64_t{1} << digits) - 1);
        for (std::size_t place = 0; place < digits; ++place) {
            const std::string start = std::string(digits - 1 - place, '0') + '1';
            out.line("decode", start + std::string(place, '0'));
            out.line("decode", start + std::string(place, '1'));
        }
    });
}
