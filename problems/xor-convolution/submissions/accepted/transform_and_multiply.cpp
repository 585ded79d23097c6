// The Walsh-Hadamard transform turns XOR convolution into multiplication place by place. O(n log n) for n = 2^k.
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/modular.hpp"
#include "solutions/walsh_hadamard.hpp"

constexpr std::uint32_t modulus = {{modulus}};
using Residue = xorjudge::Modular<modulus>;

std::vector<Residue> read_counts(int bits) {
    std::vector<Residue> counts(std::size_t{1} << bits);
    for (Residue& count : counts) {
        std::uint32_t value = 0;
        std::cin >> value;
        count = value;
    }
    return counts;
}

int main() {
    std::ios::sync_with_stdio(false);
    int bits = 0;
    std::cin >> bits;
    const std::vector<Residue> brass = read_counts(bits);
    const std::vector<Residue> steel = read_counts(bits);
    const std::vector<Residue> keys = xorjudge::xor_convolution(brass, steel);
    for (std::size_t lock = 0; lock < keys.size(); ++lock) {
        std::cout << keys[lock].value() << (lock + 1 < keys.size() ? ' ' : '\n');
    }
}
