// Wrong: on a long trip, it uses only the stations near the two ends, some random ones, and those that raise the rank
// of a prefix or a suffix of the whole line. O(qSB) for S stations a trip and codes of B bits.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <random>
#include <vector>

constexpr std::size_t sample_size = 70;

struct SampledBasis {
    std::array<std::uint64_t, 64> by_highest_bit{};

    bool insert(std::uint64_t code) {
        while (code != 0) {
            std::uint64_t& slot = by_highest_bit[std::bit_width(code) - 1];
            if (slot == 0) {
                slot = code;
                return true;
            }
            code ^= slot;
        }
        return false;
    }

    std::uint64_t largest(std::uint64_t ticket) const {
        for (int bit = 63; bit >= 0; --bit) ticket = std::max(ticket, ticket ^ by_highest_bit[bit]);
        return ticket;
    }
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::mt19937 random(1);
    std::size_t count = 0;
    std::size_t passengers = 0;
    std::cin >> count >> passengers;
    std::vector<std::uint64_t> codes(count);
    for (std::uint64_t& code : codes) std::cin >> code;
    std::vector<std::size_t> raising;
    SampledBasis prefix;
    SampledBasis suffix;
    for (std::size_t station = 1; station <= count; ++station) {
        if (prefix.insert(codes[station - 1])) raising.push_back(station);
        if (suffix.insert(codes[count - station])) raising.push_back(count + 1 - station);
    }
    for (std::size_t passenger = 0; passenger < passengers; ++passenger) {
        std::size_t first = 0;
        std::size_t last = 0;
        std::uint64_t ticket = 0;
        std::cin >> first >> last >> ticket;
        const std::size_t length = last - first + 1;
        SampledBasis basis;
        for (const std::size_t station : raising) {
            if (first <= station && station <= last) basis.insert(codes[station - 1]);
        }
        for (std::size_t step = 0; step < std::min(length, sample_size); ++step) {
            basis.insert(codes[first - 1 + step]);
            basis.insert(codes[last - 1 - step]);
            basis.insert(codes[first - 1 + random() % length]);
        }
        std::cout << basis.largest(ticket) << '\n';
    }
}
