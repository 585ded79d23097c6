// Wrong: reads the position of x from its bits at the pivots, as if x were always in the catalogue.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int events = 0;
    std::cin >> events;
    std::vector<std::uint64_t> basis;
    for (int event = 0; event < events; ++event) {
        int kind = 0;
        std::uint64_t shade = 0;
        std::cin >> kind >> shade;
        if (kind == 1) {
            for (const std::uint64_t value : basis) shade = std::min(shade, shade ^ value);
            for (std::uint64_t& value : basis) value = std::min(value, value ^ shade);
            if (shade != 0) basis.insert(std::lower_bound(basis.begin(), basis.end(), shade), shade);
            continue;
        }
        std::uint64_t position = 0;
        std::cin >> position;
        --position;
        for (std::size_t bit = 0; bit < basis.size(); ++bit) {
            if ((shade & std::bit_floor(basis[bit])) != 0) position += std::uint64_t{1} << bit;
        }
        std::uint64_t blend = 0;
        for (std::size_t bit = 0; bit < basis.size(); ++bit) blend ^= basis[bit] * (position >> bit & 1);
        std::cout << (position >> basis.size() == 0 ? static_cast<std::int64_t>(blend) : -1) << '\n';
    }
}
