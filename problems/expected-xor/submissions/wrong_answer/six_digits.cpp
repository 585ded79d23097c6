// Wrong: std::cout prints only six significant digits unless it is told otherwise.
#include <array>
#include <cstdint>
#include <iostream>

constexpr std::size_t bits = 30;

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
            double& set = chance_set[bit];
            if ((number >> bit & 1) != 0) set = set * (1 - arrives) + (1 - set) * arrives;
        }
    }
    double expected = 0;
    for (std::size_t bit = 0; bit < bits; ++bit) expected += chance_set[bit] * static_cast<double>(1U << bit);
    std::cout << expected << '\n';
}
