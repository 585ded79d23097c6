// Chooses the full hands, and shares the rest by inclusion and exclusion over the guests who get too many. O(n) a fair,
// after a table of factorials.
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/modular.hpp"

using Residue = xorjudge::Modular<{{modulus}}>;

class Binomials {
public:
    explicit Binomials(std::size_t largest) : factorials_(largest + 1, 1), inverses_(largest + 1) {
        for (std::size_t value = 1; value <= largest; ++value) factorials_[value] = factorials_[value - 1] * value;
        inverses_[largest] = factorials_[largest].inverse();
        for (std::size_t value = largest; value > 0; --value) inverses_[value - 1] = inverses_[value] * value;
    }

    // Needs 0 <= chosen <= all <= largest.
    Residue choose(std::int64_t all, std::int64_t chosen) const {
        return factorials_[all] * inverses_[chosen] * inverses_[all - chosen];
    }

private:
    std::vector<Residue> factorials_;
    std::vector<Residue> inverses_;
};

// The ways to share the tickets so that each guest gets from 0 to `too_many` - 1.
Residue sharings(const Binomials& binomials, std::int64_t tickets, std::int64_t guests, std::int64_t too_many) {
    if (guests == 0) return tickets == 0 ? 1 : 0;
    Residue ways = 0;
    for (std::int64_t over = 0; over <= guests && over * too_many <= tickets; ++over) {
        const Residue rest = binomials.choose(tickets - over * too_many + guests - 1, guests - 1);
        const Residue term = binomials.choose(guests, over) * rest;
        ways += over % 2 == 0 ? term : -term;
    }
    return ways;
}

int main() {
    const Binomials binomials({{max_n}});
    int fairs = 0;
    std::cin >> fairs;
    for (int fair = 0; fair < fairs; ++fair) {
        std::int64_t tickets = 0;
        std::int64_t guests = 0;
        std::int64_t limit = 0;
        std::int64_t full = 0;
        std::cin >> tickets >> guests >> limit >> full;
        const std::int64_t others = guests - full;
        const Residue rest = sharings(binomials, tickets - full * limit - others, others, limit - 1);
        std::cout << (binomials.choose(guests, full) * rest).value() << '\n';
    }
}
