// Counts the subsets for each set of primes with an odd exponent, voucher by voucher. It gives up after too many steps.
#include <iostream>
#include <map>
#include <set>
#include <vector>

constexpr std::size_t most_steps = 100000;

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<unsigned> vouchers(count);
    for (unsigned& voucher : vouchers) std::cin >> voucher;

    std::map<std::set<unsigned>, unsigned> ways{{std::set<unsigned>(), 1}};
    std::size_t steps = 0;
    for (unsigned rest : vouchers) {
        steps += ways.size();
        if (steps > most_steps) {
            std::cerr << "too many steps\n";
            return 1;
        }
        std::vector<unsigned> factors;
        for (unsigned factor = 2; factor <= rest; ++factor) {
            for (; rest % factor == 0; rest /= factor) factors.push_back(factor);
        }
        const auto without = ways;
        for (const auto& [odd_primes, subsets] : without) {
            std::set<unsigned> with = odd_primes;
            for (const unsigned factor : factors) {
                if (with.erase(factor) == 0) with.insert(factor);
            }
            unsigned& total = ways[with];
            total = (total + subsets) % {{modulus}};
        }
    }
    std::cout << (ways.at({}) + {{modulus}} - 1) % {{modulus}} << '\n';
}
