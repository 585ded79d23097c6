// The answer is 2^(n - r) - 1, where r is the rank of the exponents' parities. A number has at most one large prime,
// which the first number with that prime cancels, so only P = 168 columns are eliminated. O(n P^2 / 64).
#include <algorithm>
#include <iostream>
#include <unordered_map>
#include <utility>
#include <vector>

#include "solutions/gf2_elimination.hpp"
#include "solutions/modular.hpp"

// The primes whose square is a valid number. No number has two factors beyond these.
std::vector<unsigned> small_primes() {
    std::vector<unsigned> primes;
    for (unsigned number = 2; number * number <= {{max_value}}; ++number) {
        if (std::ranges::none_of(primes, [&](unsigned prime) { return number % prime == 0; })) primes.push_back(number);
    }
    return primes;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<unsigned> vouchers(count);
    for (unsigned& voucher : vouchers) std::cin >> voucher;

    const std::vector<unsigned> primes = small_primes();
    std::unordered_map<unsigned, xorjudge::Gf2Vector> first_with_large_prime;
    xorjudge::Gf2System system(primes.size());
    for (unsigned rest : vouchers) {
        xorjudge::Gf2Vector parities(primes.size());
        for (std::size_t place = 0; place < primes.size(); ++place) {
            for (; rest % primes[place] == 0; rest /= primes[place]) parities.flip(place);
        }
        if (rest > 1) {
            const auto [first, is_new] = first_with_large_prime.try_emplace(rest, parities);
            if (is_new) continue;
            parities ^= first->second;
        }
        system.add(std::move(parities));
    }

    const std::size_t rank = first_with_large_prime.size() + system.rank();
    const auto ways = xorjudge::Modular<{{modulus}}>(2).power(count - rank) - 1;
    std::cout << ways.value() << '\n';
}
