// Wrong: the product is right, but is printed as a signed number.
#include <cstdint>
#include <iostream>

std::uint8_t known[256][256];  // 0 until it is worked out

std::uint64_t multiply(std::uint64_t left, std::uint64_t right, int half) {
    if (left < 2 || right < 2) return left * right;
    const bool bytes = (left | right) < 256;
    if (bytes && known[left][right] != 0) return known[left][right];
    const std::uint64_t base = std::uint64_t{1} << half;
    const std::uint64_t highs = multiply(left / base, right / base, half / 2);
    const std::uint64_t high =
        highs ^ multiply(left / base, right % base, half / 2) ^ multiply(left % base, right / base, half / 2);
    const std::uint64_t low = multiply(left % base, right % base, half / 2) ^ multiply(highs, base / 2, half / 2);
    if (bytes) known[left][right] = static_cast<std::uint8_t>(high * base + low);
    return high * base + low;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int pairs = 0;
    std::cin >> pairs;
    for (std::uint64_t left = 0, right = 0; std::cin >> left >> right;) {
        std::cout << static_cast<long long>(multiply(left, right, 32)) << '\n';
    }
}
