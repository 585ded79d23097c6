// n products of primes. A small prime is one whose square is a valid number. The numbers take turns at the first
// `large` other primes, if any. Each then tries `factors` times to take one of `small` small primes, the lowest or the
// highest as `from` says, and skips a prime that does not fit.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr std::size_t high = {{max_value}};
        std::vector<std::size_t> small_primes;
        std::vector<std::size_t> large_primes;
        std::vector<bool> composite(high + 1);
        for (std::size_t prime = 2; prime <= high; ++prime) {
            if (composite[prime]) continue;
            (prime * prime <= high ? small_primes : large_primes).push_back(prime);
            for (std::size_t multiple = prime * prime; multiple <= high; multiple += prime) composite[multiple] = true;
        }
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto small = arguments.integer<std::size_t>("small", 1, small_primes.size());
        const auto large = arguments.integer<std::size_t>("large", 0, large_primes.size());
        const auto factors = arguments.integer("factors", 0, 20);
        if (arguments.one_of("from", {"lowest", "highest"}) == "highest") std::ranges::reverse(small_primes);

        std::vector<std::size_t> vouchers;
        while (vouchers.size() < count) {
            std::size_t product = large == 0 ? 1 : large_primes[vouchers.size() % large];
            for (std::int64_t tried = 0; tried < factors; ++tried) {
                const std::size_t prime = small_primes[random.index(small)];
                if (product * prime <= high) product *= prime;
            }
            vouchers.push_back(product);
        }
        shuffle(random, vouchers);
        out.line(count);
        out.line(vouchers);
    });
}
