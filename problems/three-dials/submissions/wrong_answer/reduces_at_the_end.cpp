// Wrong: takes the remainder only at the end, when the 64-bit count has already wrapped round.
#include <array>
#include <cstdint>
#include <iostream>
#include <map>

using Limits = std::array<std::int64_t, 4>;

std::uint64_t count_settings(const Limits& limits, std::map<Limits, std::uint64_t>& known) {
    const auto [first, second, third, clicks] = limits;
    if (first < 0 || second < 0 || third < 0 || clicks < 0) return 0;
    if (clicks == 0) return 1;
    if (known.contains(limits)) return known[limits];
    std::uint64_t count = 0;
    for (const int x : {0, 1}) {
        for (const int y : {0, 1}) {
            const int z = x ^ y;
            const Limits rest{(first - x) >> 1, (second - y) >> 1, (third - z) >> 1, (clicks - x - y - z) >> 1};
            count += count_settings(rest, known);
        }
    }
    known[limits] = count;
    return count;
}

int main() {
    int safes = 0;
    std::cin >> safes;
    for (int safe = 0; safe < safes; ++safe) {
        Limits limits{};
        for (std::int64_t& limit : limits) std::cin >> limit;
        std::map<Limits, std::uint64_t> known;
        std::cout << count_settings(limits, known) % {{modulus}} << '\n';
    }
}
