// Too slow: tests each odd post against the primes up to the root of r. A test is one multiplication by a stored
// inverse modulo 2^64, and needs no division. O(w sqrt r / log^2 r) for w posts.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

struct Divisors {
    std::vector<std::uint64_t> inverses;
    std::vector<std::uint64_t> limits;

    void add(std::uint64_t prime) {
        std::uint64_t inverse = prime;
        for (int round = 0; round < 5; ++round) inverse *= 2 - prime * inverse;
        inverses.push_back(inverse);
        limits.push_back(UINT64_MAX / prime - 2);
    }

    // Looks at blocks of growing size, since a loop that may stop at any element is not vectorised.
    bool is_prime(std::uint64_t number) const {
        if (number % 2 == 0 || number == 1) return number == 2;
        for (std::size_t begin = 0; begin < inverses.size(); begin = 2 * begin + 8) {
            const std::size_t end = std::min(2 * begin + 8, inverses.size());
            std::uint64_t factors = 0;
            for (std::size_t at = begin; at < end; ++at) factors += number * inverses[at] - 2 <= limits[at];
            if (factors != 0) return false;
        }
        return true;
    }
};

int main() {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::size_t allowed = 0;
    std::cin >> first >> last >> allowed;
    Divisors divisors;
    std::vector<bool> crossed(3'200'000);
    for (std::uint64_t prime = 3; prime * prime <= last; prime += 2) {
        if (crossed[prime]) continue;
        divisors.add(prime);
        for (auto multiple = prime * prime; multiple < crossed.size(); multiple += prime) crossed[multiple] = true;
    }
    std::vector<std::uint64_t> starts(allowed + 1, first);
    std::size_t oldest = 0;
    std::uint64_t best = 0;
    for (std::uint64_t post = first; post <= last; ++post) {
        if (divisors.is_prime(post)) {
            starts.push_back(post + 1);
            ++oldest;
        }
        best = std::max(best, post + 1 - starts[oldest]);
    }
    std::cout << best << '\n';
}
