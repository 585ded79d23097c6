// Wrong: uses the formula even when every guest has a full hand, where it gives 0 in place of 1.
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/modular.hpp"

using Residue = xorjudge::Modular<{{modulus}}>;

int main() {
    std::vector<Residue> factorials = {1};
    while (factorials.size() <= {{max_n}}) factorials.push_back(factorials.back() * factorials.size());
    const auto choose = [&](std::int64_t all, std::int64_t chosen) {
        if (chosen < 0 || chosen > all) return Residue{};
        return factorials[all] / (factorials[chosen] * factorials[all - chosen]);
    };
    int fairs = 0;
    for (std::cin >> fairs; fairs > 0; --fairs) {
        std::int64_t tickets = 0;
        std::int64_t guests = 0;
        std::int64_t limit = 0;
        std::int64_t full = 0;
        std::cin >> tickets >> guests >> limit >> full;
        const std::int64_t others = guests - full;
        Residue ways = 0;
        for (std::int64_t over = 0, left = tickets - full * limit; over <= others && left >= others; ++over) {
            ways += (over % 2 == 0 ? 1 : -1) * choose(others, over) * choose(left - 1, others - 1);
            left -= limit - 1;
        }
        std::cout << (choose(guests, full) * ways).value() << '\n';
    }
}
