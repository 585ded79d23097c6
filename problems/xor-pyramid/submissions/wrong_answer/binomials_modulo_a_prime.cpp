// Wrong: it tests the parity of each binomial coefficient's remainder modulo 10^9 + 7, which is not its own parity.
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint64_t prime = 1'000'000'007;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> inverse(count + 1, 1);
    for (std::size_t number = 2; number <= count; ++number) {
        inverse[number] = (prime - prime / number) * inverse[prime % number] % prime;
    }
    std::uint32_t top = 0;
    std::uint64_t binomial = 1;
    for (std::size_t place = 0; place < count; ++place) {
        std::uint32_t stone = 0;
        std::cin >> stone;
        if (binomial % 2 == 1) top ^= stone;
        binomial = binomial * (count - 1 - place) % prime * inverse[place + 1] % prime;
    }
    std::cout << top << '\n';
}
