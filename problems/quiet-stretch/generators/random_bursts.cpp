// n minutes in bursts of one kind from [min, max]. A burst has at most `burst` minutes, so by default all minutes are
// independent.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto allowed = arguments.integer<std::size_t>("k", 0, count);
        const auto threshold = arguments.integer<std::size_t>("t", 1, count);
        const auto low = arguments.integer_or("min", 1, {{max_kind}}, 1);
        const auto high = arguments.integer_or("max", low, {{max_kind}}, {{max_kind}});
        const auto burst = arguments.integer_or<std::size_t>("burst", 1, count, 1);

        std::vector<std::int64_t> noises;
        while (noises.size() < count) {
            const auto length = random.integer<std::size_t>(1, burst);
            noises.insert(noises.end(), length, random.integer(low, high));
        }
        noises.resize(count);
        out.line(count, allowed, threshold);
        out.line(noises);
    });
}
