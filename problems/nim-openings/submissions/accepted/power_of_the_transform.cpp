// The counts for n bowls are the n-th power of those for one, under XOR convolution. After the Walsh-Hadamard
// transform that is a power place by place. O(V (log V + log n)) for scoops below V.
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/modular.hpp"
#include "solutions/walsh_hadamard.hpp"

constexpr int bits = {{bits}};
constexpr std::uint32_t modulus = {{modulus}};
using Residue = xorjudge::Modular<modulus>;

int main() {
    std::ios::sync_with_stdio(false);
    std::uint64_t bowls = 0;
    std::size_t scoops = 0;
    std::cin >> bowls >> scoops;
    std::vector<Residue> ways(std::size_t{1} << bits);
    for (std::size_t scoop = 0; scoop < scoops; ++scoop) {
        std::size_t size = 0;
        std::cin >> size;
        ways[size] = 1;
    }
    xorjudge::walsh_hadamard(ways);
    for (Residue& value : ways) value = value.power(bowls);
    xorjudge::inverse_walsh_hadamard(ways);
    std::cout << ways[0].value() << '\n';
}
