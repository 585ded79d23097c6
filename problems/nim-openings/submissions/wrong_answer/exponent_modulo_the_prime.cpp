// Wrong: reduces n modulo the prime, like every other number, although it is an exponent.
#include <iostream>
#include <vector>

constexpr long long modulus = 998244353;
constexpr std::size_t sizes = 1 << 19;

long long power(long long base, long long exponent) {
    if (exponent == 0) return 1;
    const long long root = power(base * base % modulus, exponent / 2);
    return exponent % 2 == 1 ? root * base % modulus : root;
}

int main() {
    long long bowls = 0;
    std::size_t count = 0;
    std::cin >> bowls >> count;
    bowls %= modulus;
    std::vector<long long> values(sizes);
    for (std::size_t scoop = 0; std::cin >> scoop;) values[scoop] = 1;
    for (std::size_t bit = 1; bit < sizes; bit *= 2) {
        for (std::size_t place = bit; place < sizes; place = (place + 1) | bit) {
            const long long with_bit = values[place];
            values[place] = values[place - bit] - with_bit;
            values[place - bit] += with_bit;
        }
    }
    long long total = 0;
    for (const long long value : values) total += power(value + modulus, bowls);
    std::cout << total % modulus * power(sizes, modulus - 2) % modulus << '\n';
}
