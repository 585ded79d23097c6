// The pattern AcBdAcBc, where A and B are the halves of a Thue-Morse string of 2^order letters. A long border fails at
// the last stripe. From order 11 on, a hash modulo 2^64 then takes Bc for the prefix Ac.
#include "generators/generator.hpp"
#include "generators/strings.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto order = arguments.integer<int>("order", 1, 19);
        std::string blocks = thue_morse_string(std::size_t{1} << order);
        blocks.insert(blocks.size() / 2, "c");
        const std::string pattern = blocks + 'd' + blocks + 'c';
        out.line(pattern.size(), arguments.integer<std::size_t>("m", 1, pattern.size()));
        out.line(pattern);
    });
}
