// Multiplies every set bit of one factor by every set bit of the other, with a table of the products of two bits that
// the facts fill. At most 64 * 64 look-ups a pair.
#include <bit>
#include <cstdint>
#include <iostream>

constexpr unsigned bits = 64;

struct Table {
    std::uint64_t of_powers[bits][bits]{};

    // 2^i is the product of one Fermat power for each set bit of i. The largest of them in either factor is F.
    Table() {
        of_powers[0][0] = 1;
        for (unsigned half = 1; half < bits; half *= 2) {
            const std::uint64_t half_of_fermat = std::uint64_t{1} << (half - 1);
            for (unsigned left = 0; left < half; ++left) {
                for (unsigned right = 0; right < half; ++right) {
                    const std::uint64_t product = of_powers[left][right];
                    of_powers[left + half][right] = product << half;
                    of_powers[left][right + half] = product << half;
                    of_powers[left + half][right + half] = product << half ^ multiply(product, half_of_fermat);
                }
            }
        }
    }

    std::uint64_t multiply(std::uint64_t left, std::uint64_t right) const {
        std::uint64_t product = 0;
        for (; left != 0; left &= left - 1) {
            const std::uint64_t* row = of_powers[std::countr_zero(left)];
            for (std::uint64_t rest = right; rest != 0; rest &= rest - 1) product ^= row[std::countr_zero(rest)];
        }
        return product;
    }
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const Table table;
    int pairs = 0;
    std::cin >> pairs;
    for (std::uint64_t left = 0, right = 0; std::cin >> left >> right;)
        std::cout << table.multiply(left, right) << '\n';
}
