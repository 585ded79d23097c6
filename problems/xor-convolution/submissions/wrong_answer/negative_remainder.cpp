// Wrong: the remainder of a negative difference is negative, and nothing brings it back into range.
#include <iostream>
#include <span>
#include <vector>

constexpr long long modulus = 998244353;
constexpr long long one_half = (modulus + 1) / 2;

void mix_halves(std::span<long long> values, long long scale) {
    const std::size_t half = values.size() / 2;
    for (std::size_t place = 0; place < half; ++place) {
        const long long low = values[place];
        values[place] = (low + values[place + half]) * scale % modulus;
        values[place + half] = (low - values[place + half]) * scale % modulus;
    }
}

// Leaves the result in `left`.
void convolve(std::span<long long> left, std::span<long long> right) {
    const std::size_t half = left.size() / 2;
    if (half == 0) {
        left[0] = left[0] * right[0] % modulus;
        return;
    }
    mix_halves(left, 1);
    mix_halves(right, 1);
    convolve(left.first(half), right.first(half));
    convolve(left.last(half), right.last(half));
    mix_halves(left, one_half);
}

int main() {
    std::ios::sync_with_stdio(false);
    int bits = 0;
    std::cin >> bits;
    std::vector<long long> brass(std::size_t{1} << bits);
    std::vector<long long> steel(brass.size());
    for (long long& count : brass) std::cin >> count;
    for (long long& count : steel) std::cin >> count;
    convolve(brass, steel);
    for (const long long ways : brass) std::cout << ways << ' ';
    std::cout << '\n';
}
