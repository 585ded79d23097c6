// Too slow: passengers who board at one station share a basis, which grows as the train goes on. It stops growing when
// it has the rank of the whole line. O(n^2 B + qB) for codes of B bits.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

struct GrowingBasis {
    std::array<std::uint64_t, 64> by_highest_bit{};
    int rank = 0;

    void insert(std::uint64_t code) {
        while (code != 0) {
            std::uint64_t& slot = by_highest_bit[std::bit_width(code) - 1];
            if (slot == 0) {
                slot = code;
                ++rank;
            }
            code ^= slot;
        }
    }

    std::uint64_t largest(std::uint64_t ticket) const {
        for (int bit = 63; bit >= 0; --bit) ticket = std::max(ticket, ticket ^ by_highest_bit[bit]);
        return ticket;
    }
};

struct Departure {
    std::size_t last = 0;
    std::size_t passenger = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t passengers = 0;
    std::cin >> count >> passengers;
    std::vector<std::uint64_t> codes(count);
    GrowingBasis whole;
    for (std::uint64_t& code : codes) {
        std::cin >> code;
        whole.insert(code);
    }
    std::vector<std::vector<Departure>> trips_from(count);
    std::vector<std::uint64_t> tickets(passengers);
    for (std::size_t passenger = 0; passenger < passengers; ++passenger) {
        std::size_t first = 0;
        std::size_t last = 0;
        std::cin >> first >> last >> tickets[passenger];
        trips_from[first - 1].push_back({last - 1, passenger});
    }
    for (std::size_t first = 0; first < count; ++first) {
        std::ranges::sort(trips_from[first], {}, &Departure::last);
        GrowingBasis basis;
        std::size_t station = first;
        for (const Departure& trip : trips_from[first]) {
            while (station <= trip.last && basis.rank < whole.rank) basis.insert(codes[station++]);
            tickets[trip.passenger] = basis.largest(tickets[trip.passenger]);
        }
    }
    for (const std::uint64_t ticket : tickets) std::cout << ticket << '\n';
}
