// n stripes that repeat a random unit of `period` stripes. Then `flaws` random stripes get a random colour, and the
// stripe number `blot`, unless that is 0, gets the colour z. So do `late_blots` random stripes in the last quarter.
// Many sizes work for a long time, and then fail.
#include "generators/generator.hpp"
#include "generators/strings.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto length = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto smallest = arguments.integer<std::size_t>("m", 1, length);
        const auto period = arguments.integer<std::size_t>("period", 1, length);
        const auto alphabet = first_letters(arguments.integer<std::size_t>("letters", 1, 26));
        const auto flaws = arguments.integer_or<std::size_t>("flaws", 0, length, 0);
        const auto blot = arguments.integer_or<std::size_t>("blot", 0, length, 0);
        const auto late_blots = arguments.integer_or<std::size_t>("late_blots", 0, length / 4, 0);

        std::string pattern = periodic_string(length, random_string(random, period, alphabet));
        for (std::size_t flaw = 0; flaw < flaws; ++flaw) {
            const std::size_t place = random.index(length);
            pattern[place] = random.pick(alphabet);
        }
        if (blot != 0) pattern[blot - 1] = 'z';
        for (std::size_t late = 0; late < late_blots; ++late) pattern[length - 1 - random.index(length / 4)] = 'z';
        out.line(length, smallest);
        out.line(pattern);
    });
}
