// One random list of n reaches, with each of the 2^n patterns of lit lanterns.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, 12);

        std::vector<std::size_t> reaches;
        for (std::size_t lantern = 1; lantern <= count; ++lantern)
            reaches.push_back(random.integer<std::size_t>(1, lantern));
        const std::size_t patterns = std::size_t{1} << count;
        out.line(patterns);
        for (std::size_t pattern = 0; pattern < patterns; ++pattern) {
            std::string lanterns;
            for (std::size_t lantern = 0; lantern < count; ++lantern)
                lanterns += ((pattern >> lantern) & 1) != 0 ? '1' : '0';
            out.line(count);
            out.line(reaches);
            out.line(lanterns);
        }
    });
}
