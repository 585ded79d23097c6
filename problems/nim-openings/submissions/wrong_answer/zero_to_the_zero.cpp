// Wrong: shortens the exponent by Fermat's little theorem, which does not hold for a base of 0.
#include <iostream>
#include <span>
#include <vector>

constexpr long long modulus = 998244353;

long long power(long long base, long long exponent) {
    long long result = 1;
    for (exponent %= modulus - 1; exponent != 0; exponent /= 2, base = base * base % modulus) {
        if (exponent % 2 == 1) result = result * base % modulus;
    }
    return result;
}

// Transforms the values, and averages their powers.
long long average_power(std::span<long long> values, long long exponent) {
    const std::size_t half = values.size() / 2;
    if (half == 0) return power(values[0] + modulus, exponent);
    for (std::size_t place = 0; place < half; ++place) {
        values[place] += values[place + half];
        values[place + half] = values[place] - 2 * values[place + half];
    }
    const long long sum = average_power(values.first(half), exponent) + average_power(values.last(half), exponent);
    return sum * ((modulus + 1) / 2) % modulus;
}

int main() {
    long long bowls = 0;
    std::size_t count = 0;
    std::cin >> bowls >> count;
    std::vector<long long> owned(1 << 19);
    for (std::size_t scoop = 0; std::cin >> scoop;) owned[scoop] = 1;
    std::cout << average_power(owned, bowls) << '\n';
}
