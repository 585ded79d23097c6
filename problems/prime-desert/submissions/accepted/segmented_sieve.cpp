// Crosses out the multiples of each prime up to the root of r in the part, and compares wells that are k + 1 apart.
// O((w + sqrt r) log log r) for w posts.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

// The primes from `first` to `last`.
std::vector<std::int64_t> primes_between(std::int64_t first, std::int64_t last) {
    std::int64_t root = 1;
    while ((root + 1) * (root + 1) <= last) ++root;
    std::vector<bool> small_crossed(root + 1);
    std::vector<bool> crossed(last - first + 1);
    for (std::int64_t prime = 2; prime <= root; ++prime) {
        if (small_crossed[prime]) continue;
        for (std::int64_t multiple = prime * prime; multiple <= root; multiple += prime) small_crossed[multiple] = true;
        const std::int64_t start = std::max(prime, (first + prime - 1) / prime) * prime;
        for (std::int64_t multiple = start; multiple <= last; multiple += prime) crossed[multiple - first] = true;
    }
    std::vector<std::int64_t> primes;
    for (std::int64_t post = first; post <= last; ++post) {
        if (post != 1 && !crossed[post - first]) primes.push_back(post);
    }
    return primes;
}

int main() {
    std::int64_t first = 0;
    std::int64_t last = 0;
    std::size_t allowed = 0;
    std::cin >> first >> last >> allowed;
    std::vector<std::int64_t> stops = primes_between(first, last);
    const std::size_t apart = std::min(allowed, stops.size()) + 1;
    stops.insert(stops.begin(), first - 1);
    stops.push_back(last + 1);
    std::int64_t best = 0;
    for (std::size_t stop = apart; stop < stops.size(); ++stop) {
        best = std::max(best, stops[stop] - stops[stop - apart] - 1);
    }
    std::cout << best << '\n';
}
