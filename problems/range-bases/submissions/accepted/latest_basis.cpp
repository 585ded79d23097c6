// Sweeps the line with a basis that prefers later stations, and so holds a basis of every suffix. Each passenger is
// answered where the trip ends. O((n + q) B) for values of B bits.
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/suffix_basis.hpp"

struct Trip {
    std::size_t passenger = 0;
    std::size_t first = 0;
    std::uint64_t ticket = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t passengers = 0;
    std::cin >> count >> passengers;
    std::vector<std::uint64_t> codes(count);
    for (std::uint64_t& code : codes) std::cin >> code;
    std::vector<std::vector<Trip>> ending_at(count);
    for (std::size_t passenger = 0; passenger < passengers; ++passenger) {
        std::size_t first = 0;
        std::size_t last = 0;
        std::uint64_t ticket = 0;
        std::cin >> first >> last >> ticket;
        ending_at[last - 1].push_back({passenger, first - 1, ticket});
    }

    std::vector<std::uint64_t> answers(passengers);
    xorjudge::SuffixBasis basis;
    for (std::size_t last = 0; last < count; ++last) {
        basis.push_back(codes[last]);
        for (const Trip& trip : ending_at[last]) answers[trip.passenger] = basis.largest(trip.first, trip.ticket);
    }
    for (const std::uint64_t answer : answers) std::cout << answer << '\n';
}
