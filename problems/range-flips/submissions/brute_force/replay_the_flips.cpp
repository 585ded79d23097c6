// Works out each lamp of each reading from its first brightness and all earlier flips. O(nq^2), so it gives up on a
// large input.
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint64_t most_steps = 100'000'000;

struct Flip {
    std::size_t first = 0;
    std::size_t last = 0;
    std::uint32_t mask = 0;
};

int main() {
    std::size_t count = 0;
    std::size_t operations = 0;
    std::cin >> count >> operations;
    if (count * operations * operations > most_steps) {
        std::cerr << "too many steps\n";
        return 1;
    }
    std::vector<std::uint32_t> lamps(count);
    for (std::uint32_t& lamp : lamps) std::cin >> lamp;
    std::vector<Flip> flips;
    for (std::size_t operation = 0; operation < operations; ++operation) {
        int kind = 0;
        std::size_t first = 0;
        std::size_t last = 0;
        std::cin >> kind >> first >> last;
        if (kind == 1) {
            flips.push_back({first, last});
            std::cin >> flips.back().mask;
            continue;
        }
        std::uint64_t sum = 0;
        for (std::size_t lamp = first; lamp <= last; ++lamp) {
            std::uint32_t brightness = lamps[lamp - 1];
            for (const Flip& flip : flips) {
                if (flip.first <= lamp && lamp <= flip.last) brightness ^= flip.mask;
            }
            sum += brightness;
        }
        std::cout << sum << '\n';
    }
}
