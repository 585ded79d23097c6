// Wrong: a transform needs no reduction to fit in 64 bits, but the product of two of its values does.
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::int64_t modulus = 998244353;

// Unsigned, so that an overflow wraps on every compiler.
using Words = std::vector<std::uint64_t>;

void transform(Words& values) {
    for (std::size_t bit = 1; bit < values.size(); bit *= 2) {
        for (std::size_t place = 0; place < values.size(); ++place) {
            if ((place & bit) != 0) continue;
            values[place] += values[place | bit];
            values[place | bit] = values[place] - 2 * values[place | bit];
        }
    }
}

std::uint64_t reduce(std::uint64_t word) {
    return static_cast<std::uint64_t>((static_cast<std::int64_t>(word) % modulus + modulus) % modulus);
}

int main() {
    std::ios::sync_with_stdio(false);
    int bits = 0;
    std::cin >> bits;
    Words keys(std::size_t{1} << bits);
    Words steel(keys.size());
    for (Words* counts : {&keys, &steel}) {
        for (std::uint64_t& count : *counts) std::cin >> count;
        transform(*counts);
    }
    for (std::size_t place = 0; place < keys.size(); ++place) keys[place] = reduce(keys[place] * steel[place]);
    transform(keys);
    std::uint64_t inverse = 1;
    for (int bit = 0; bit < bits; ++bit) inverse = reduce(inverse * ((modulus + 1) / 2));
    for (const std::uint64_t ways : keys) std::cout << reduce(reduce(ways) * inverse) << ' ';
    std::cout << '\n';
}
