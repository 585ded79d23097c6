// Wrong: multiplies in 32 bits while raising 2 to a power.
#include <algorithm>
#include <bitset>
#include <cstdint>
#include <iostream>
#include <map>
#include <vector>

using Parities = std::bitset<168>;

std::vector<unsigned> small_primes() {
    std::vector<unsigned> primes;
    for (unsigned number = 2; number * number <= {{max_value}}; ++number) {
        if (std::ranges::none_of(primes, [&](unsigned prime) { return number % prime == 0; })) primes.push_back(number);
    }
    return primes;
}

std::uint32_t power_of_two(std::size_t exponent) {
    std::uint32_t result = 1;
    for (std::uint32_t base = 2; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * base % {{modulus}};
        base = base * base % {{modulus}};
    }
    return result;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<unsigned> vouchers(count);
    for (unsigned& voucher : vouchers) std::cin >> voucher;

    const std::vector<unsigned> primes = small_primes();
    std::map<unsigned, Parities> first_with_large_prime;
    std::vector<Parities> basis(primes.size());
    std::size_t dependent = 0;
    for (unsigned rest : vouchers) {
        Parities parities;
        for (std::size_t place = 0; place < primes.size(); ++place) {
            for (; rest % primes[place] == 0; rest /= primes[place]) parities.flip(place);
        }
        if (rest > 1) {
            const auto [first, is_new] = first_with_large_prime.try_emplace(rest, parities);
            if (is_new) continue;
            parities ^= first->second;
        }
        std::size_t pivot = 0;
        for (; pivot < primes.size(); ++pivot) {
            if (!parities[pivot]) continue;
            if (!basis[pivot][pivot]) break;
            parities ^= basis[pivot];
        }
        if (pivot < primes.size()) {
            basis[pivot] = parities;
        } else {
            ++dependent;
        }
    }
    std::cout << (power_of_two(dependent) + {{modulus}} - 1) % {{modulus}} << '\n';
}
