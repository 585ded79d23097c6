// Wrong: uses only the slots whose place is after the start of the trip, and not those at it.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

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
    std::uint64_t basis[60] = {};
    std::size_t places[60] = {};
    for (std::size_t last = 0; last < count; ++last) {
        std::uint64_t code = codes[last];
        std::size_t place = last;
        for (int bit = 59; bit >= 0; --bit) {
            if ((code >> bit & 1) == 0) continue;
            if (basis[bit] == 0) {
                basis[bit] = code;
                places[bit] = place;
                break;
            }
            if (places[bit] < place) {
                std::swap(basis[bit], code);
                std::swap(places[bit], place);
            }
            code ^= basis[bit];
        }
        for (const Trip& trip : ending_at[last]) {
            std::uint64_t best = trip.ticket;
            for (int bit = 59; bit >= 0; --bit) {
                if (places[bit] > trip.first) best = std::max(best, best ^ basis[bit]);
            }
            answers[trip.passenger] = best;
        }
    }
    for (const std::uint64_t answer : answers) std::cout << answer << '\n';
}
