// Wrong: removes each voucher that alone has some prime to an odd power, and then takes the rank of the distinct rest
// to be as large as their number and their primes allow. It finds that rank exactly only if the rest are few, or have
// few primes. O(n sqrt(A)) for numbers up to A.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <iterator>
#include <map>
#include <set>
#include <vector>

constexpr std::uint64_t modulus = 1'000'000'007;
constexpr std::size_t few = 1000;

std::vector<int> odd_primes(int number) {
    std::vector<int> primes;
    for (int prime = 2; prime * prime <= number; ++prime) {
        bool is_odd = false;
        for (; number % prime == 0; number /= prime) is_odd = !is_odd;
        if (is_odd) primes.push_back(prime);
    }
    if (number > 1) primes.push_back(number);
    return primes;
}

std::size_t exact_rank(const std::set<std::vector<int>>& vouchers) {
    std::map<int, std::vector<int>> by_largest_prime;
    for (std::vector<int> primes : vouchers) {
        while (!primes.empty()) {
            const auto slot = by_largest_prime.try_emplace(primes.back(), primes).first;
            std::vector<int> rest;
            std::ranges::set_symmetric_difference(primes, slot->second, std::back_inserter(rest));
            primes.swap(rest);
        }
    }
    return by_largest_prime.size();
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::set<std::vector<int>> vouchers;
    for (std::size_t read = 0; read < count; ++read) {
        int number = 0;
        std::cin >> number;
        vouchers.insert(odd_primes(number));
    }
    vouchers.erase(std::vector<int>{});

    std::size_t rank = 0;
    while (true) {
        std::map<int, int> uses;
        for (const auto& primes : vouchers) {
            for (const int prime : primes) ++uses[prime];
        }
        const std::size_t peeled = std::erase_if(vouchers, [&](const auto& primes) {
            return std::ranges::any_of(primes, [&](int prime) { return uses[prime] == 1; });
        });
        rank += peeled;
        if (peeled != 0) continue;
        const std::size_t guess = std::min(vouchers.size(), uses.size());
        rank += guess <= few ? exact_rank(vouchers) : guess;
        break;
    }
    std::uint64_t ways = 1;
    for (std::size_t free = rank; free < count; ++free) ways = 2 * ways % modulus;
    std::cout << (ways + modulus - 1) % modulus << '\n';
}
