// The kinds 1 to `period` take turns, so the longest quiet stretch is about equally long from every start, and no start
// can be skipped. Then `strays` random minutes get kinds from outside the rotation. If `change` is given, a new kind
// replaces one kind from that minute on. With small k and t, only a few starts then give a longer stretch.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto allowed = arguments.integer<std::size_t>("k", 0, count);
        const auto threshold = arguments.integer<std::size_t>("t", 1, count);
        const auto period = arguments.integer<std::size_t>("period", 1, {{max_kind}} - 1);
        const auto strays = arguments.integer<std::size_t>("strays", 0, count);
        const auto change = arguments.integer_or<std::size_t>("change", 0, count, count);

        const auto kinds = random_permutation(random, period, 1);
        std::vector<std::size_t> noises(count);
        for (std::size_t minute = 0; minute < count; ++minute) noises[minute] = kinds[minute % period];
        for (std::size_t minute = change; minute < count; minute += period) noises[minute] = period + 1;
        for (const std::size_t minute : distinct_values<std::size_t>(random, strays, 0, count - 1)) {
            noises[minute] = random.integer<std::size_t>(period + 1, {{max_kind}});
        }
        out.line(count, allowed, threshold);
        out.line(noises);
    });
}
