// In a sorted basis whose leading bits are each set in one value only, the bits of i select the i-th smallest blend.
// A binary search over those bits counts the skipped shades. O(60) an event.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

class Catalogue {
public:
    void add(std::uint64_t shade) {
        for (const std::uint64_t value : basis_) shade = std::min(shade, shade ^ value);
        if (shade == 0) return;
        for (std::uint64_t& value : basis_) value = std::min(value, value ^ shade);
        basis_.insert(std::lower_bound(basis_.begin(), basis_.end(), shade), shade);
    }

    std::uint64_t size() const { return std::uint64_t{1} << basis_.size(); }

    std::uint64_t at(std::uint64_t position) const {
        std::uint64_t shade = 0;
        for (std::size_t bit = 0; bit < basis_.size(); ++bit) shade ^= basis_[bit] * (position >> bit & 1);
        return shade;
    }

    std::uint64_t count_below(std::uint64_t bound) const {
        if (bound == 0) return 0;
        std::uint64_t last_position = 0;
        std::uint64_t last_shade = 0;
        for (std::size_t bit = basis_.size(); bit-- > 0;) {
            if ((last_shade ^ basis_[bit]) >= bound) continue;
            last_shade ^= basis_[bit];
            last_position |= std::uint64_t{1} << bit;
        }
        return last_position + 1;
    }

private:
    std::vector<std::uint64_t> basis_;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int events = 0;
    std::cin >> events;
    Catalogue catalogue;
    for (int event = 0; event < events; ++event) {
        int kind = 0;
        std::uint64_t shade = 0;
        std::cin >> kind >> shade;
        if (kind == 1) {
            catalogue.add(shade);
            continue;
        }
        std::uint64_t wanted = 0;
        std::cin >> wanted;
        const std::uint64_t position = catalogue.count_below(shade) + wanted - 1;
        if (position < catalogue.size()) {
            std::cout << catalogue.at(position) << '\n';
        } else {
            std::cout << "-1\n";
        }
    }
}
