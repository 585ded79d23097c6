// The brute force: each word is an array of 32 bits, and a round visits them one by one. It is fast enough.
#include <array>
#include <cstdint>
#include <iostream>

using Bits = std::array<std::uint8_t, 32>;

Bits bits_of(std::int64_t value) {
    if (value < 0) value += std::int64_t{1} << 32;
    Bits bits{};
    for (int place = 0; place < 32; ++place, value /= 2) bits[place] = static_cast<std::uint8_t>(value % 2);
    return bits;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int pairs = 0;
    std::cin >> pairs;
    for (int pair = 0; pair < pairs; ++pair) {
        std::int64_t left = 0;
        std::int64_t right = 0;
        std::cin >> left >> right;
        Bits sum = bits_of(left);
        Bits carries = bits_of(right);
        int rounds = 0;
        for (; carries != Bits{}; ++rounds) {
            Bits next{};
            for (int place = 0; place < 32; ++place) {
                const int total = sum[place] + carries[place];
                sum[place] = static_cast<std::uint8_t>(total % 2);
                if (place < 31) next[place + 1] = static_cast<std::uint8_t>(total / 2);
            }
            carries = next;
        }
        std::int64_t value = -sum[31];
        for (int place = 30; place >= 0; --place) value = 2 * value + sum[place];
        std::cout << value << ' ' << rounds << '\n';
    }
}
