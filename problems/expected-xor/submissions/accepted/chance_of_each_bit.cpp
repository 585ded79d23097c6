// Expectation is linear, so each bit adds its worth times the chance that an odd number of the packets with it arrive.
// O(n) for each of the 30 bits.
#include <array>
#include <bit>
#include <cstdint>
#include <iomanip>
#include <iostream>

constexpr std::uint32_t highest = {{max_value}};
constexpr std::size_t bits = std::bit_width(highest);

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::array<double, bits> chance_set{};
    for (std::size_t packet = 0; packet < count; ++packet) {
        std::uint32_t number = 0;
        double arrives = 0;
        std::cin >> number >> arrives;
        for (std::size_t bit = 0; bit < bits; ++bit) {
            if ((number >> bit & 1) == 0) continue;
            double& set = chance_set[bit];
            set = set * (1 - arrives) + (1 - set) * arrives;
        }
    }
    double expected = 0;
    for (std::size_t bit = 0; bit < bits; ++bit) expected += chance_set[bit] * static_cast<double>(1U << bit);
    std::cout << std::fixed << std::setprecision(9) << expected << '\n';
}
