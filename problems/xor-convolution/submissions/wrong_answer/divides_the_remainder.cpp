// Wrong: divides each remainder by the length as an integer, where it should multiply by the inverse.
#include <iostream>
#include <vector>

constexpr long long modulus = 998244353;

void transform(std::vector<long long>& values) {
    for (std::size_t bit = 1; bit < values.size(); bit *= 2) {
        for (std::size_t place = bit; place < values.size(); place = (place + 1) | bit) {
            const long long low = values[place - bit];
            values[place - bit] = (low + values[place]) % modulus;
            values[place] = (low - values[place] + modulus) % modulus;
        }
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    int bits = 0;
    std::cin >> bits;
    std::vector<std::vector<long long>> plates(2, std::vector<long long>(std::size_t{1} << bits));
    for (std::vector<long long>& counts : plates) {
        for (long long& count : counts) std::cin >> count;
        transform(counts);
    }
    std::vector<long long>& keys = plates[0];
    for (std::size_t place = 0; place < keys.size(); ++place) keys[place] = keys[place] * plates[1][place] % modulus;
    transform(keys);
    for (const long long ways : keys) std::cout << (ways >> bits) << ' ';
    std::cout << '\n';
}
