// Wrong: sieves only with the numbers below 1000, and then takes every number that passes Fermat's test with the base 2
// for a prime.
#include <algorithm>
#include <cstdint>
#include <deque>
#include <iostream>
#include <vector>

using Wide = unsigned __int128;

bool seems_prime(std::uint64_t number) {
    if (number == 2) return true;
    std::uint64_t power = 1 % number;
    std::uint64_t square = 2;
    for (std::uint64_t exponent = number - 1; exponent != 0; exponent /= 2) {
        if (exponent % 2 == 1) power = Wide{power} * square % number;
        square = Wide{square} * square % number;
    }
    return power == 1;
}

int main() {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::size_t allowed = 0;
    std::cin >> first >> last >> allowed;
    std::vector<bool> crossed(last - first + 1);
    for (std::uint64_t divisor = 2; divisor < 1000; divisor += 1 + divisor % 2) {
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
