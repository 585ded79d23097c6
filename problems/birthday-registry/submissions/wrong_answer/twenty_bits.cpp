// Wrong: follows only the 20 bits that an age can have at first.
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint32_t limit = 1 << 20;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int members = 0;
    int events = 0;
    std::cin >> members >> events;
    std::vector<std::uint8_t> is_odd(limit);
    std::uint32_t year = 0;
    std::uint32_t candles = 0;
    for (int event = -members; event < events; ++event) {
        int kind = 1;
        std::uint32_t years = 0;
        if (event >= 0) std::cin >> kind;
        std::cin >> years;
        if (kind != 3) {
            candles ^= years;
            for (std::uint32_t bit = 1; bit < limit; bit *= 2) is_odd[bit | ((year - years) & (bit - 1))] ^= 1;
            continue;
        }
        std::uint64_t total = 0;
        for (; years > 0; --years) {
            ++year;
            for (std::uint32_t bit = 1; bit < limit; bit *= 2) candles ^= bit * is_odd[bit | (year & (bit - 1))];
            total += candles;
        }
        std::cout << total << '\n';
    }
}
