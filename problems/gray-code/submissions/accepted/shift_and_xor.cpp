// The word at position k is k ^ (k >> 1), and a running XOR from the left undoes that. O(n) a query.
#include <bitset>
#include <cstdint>
#include <iostream>
#include <string>

#include "solutions/gray_code.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t digits = 0;
    int queries = 0;
    std::cin >> digits >> queries;
    for (int query = 0; query < queries; ++query) {
        std::string kind;
        std::string given;
        std::cin >> kind >> given;
        if (kind == "encode") {
            const std::uint64_t word = xorjudge::gray_encode(std::stoull(given));
            std::cout << std::bitset<64>(word).to_string().substr(64 - digits) << '\n';
        } else {
            std::cout << xorjudge::gray_decode(std::stoull(given, nullptr, 2)) << '\n';
        }
    }
}
