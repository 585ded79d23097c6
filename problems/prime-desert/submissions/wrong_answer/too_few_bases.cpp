// Wrong: sieves only with the numbers below 100000, and then uses the Miller-Rabin test with the bases 2, 7 and 61,
// which is exact for numbers of 32 bits but not for all posts.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <deque>
#include <iostream>
#include <vector>

using Wide = unsigned __int128;

constexpr std::uint64_t sieve_limit = 100000;

bool passes(std::uint64_t number, std::uint64_t base) {
    const int twos = std::countr_zero(number - 1);
    std::uint64_t power = 1;
    for (std::uint64_t exponent = (number - 1) >> twos; exponent != 0; exponent /= 2) {
        if (exponent % 2 == 1) power = Wide{power} * base % number;
        base = Wide{base} * base % number;
    }
    if (power == 1) return true;
    for (int step = 0; step < twos; ++step) {
        if (power == number - 1) return true;
        power = Wide{power} * power % number;
    }
    return false;
}

// The number has no smaller prime factor below the limit of the sieve.
bool seems_prime(std::uint64_t number) {
    if (number < sieve_limit * sieve_limit) return number > 1;
    return passes(number, 2) && passes(number, 7) && passes(number, 61);
}

int main() {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::size_t allowed = 0;
    std::cin >> first >> last >> allowed;
    std::vector<bool> crossed(last - first + 1);
    for (std::uint64_t divisor = 2; divisor < sieve_limit; divisor += 1 + divisor % 2) {
        for (auto post = last - last % divisor; post >= first && post > divisor; post -= divisor) {
            crossed[post - first] = true;
        }
    }
    std::deque<std::uint64_t> stops = {first - 1};
    std::uint64_t best = 0;
    for (std::uint64_t post = first; post <= last; ++post) {
        if (!crossed[post - first] && seems_prime(post)) stops.push_back(post);
        if (stops.size() > allowed + 1) stops.pop_front();
        best = std::max(best, post - stops.front());
    }
    std::cout << best << '\n';
}
