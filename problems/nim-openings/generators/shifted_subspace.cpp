// The scoops are a whole subspace of the given rank, XORed with one number, so most of their transform is 0.
// There are `periods` * (p - 1) + `extra` bowls, for the modulus p. With no extra, Fermat's theorem leaves an exponent
// of 0.
#include "generators/generator.hpp"
#include "generators/subspaces.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr std::int64_t period = {{modulus}} - 1;
        const auto periods = arguments.integer("periods", 0, {{max_n}} / period - 1);
        const auto extra = arguments.integer("extra", periods == 0 ? 1 : 0, period);
        const auto bits = arguments.integer_or<std::size_t>("bits", 1, {{bits}}, {{bits}});
        const auto rank = arguments.integer<std::size_t>("rank", 0, bits);

        std::vector<std::uint64_t> scoops{random.draw((std::uint64_t{1} << bits) - 1)};
        for (const std::uint64_t word : random_subspace(random, rank, bits)) {
            const std::size_t before = scoops.size();
            for (std::size_t place = 0; place < before; ++place) scoops.push_back(scoops[place] ^ word);
        }
        shuffle(random, scoops);
        out.line(periods * period + extra, scoops.size());
        out.line(scoops);
    });
}
