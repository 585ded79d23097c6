// The Hamming code: check bits in places 1, 2, 4, ... make the XOR of the places of all ones 0, so after a flip that
// XOR is the flipped place. O(m) a word.
#include <iostream>
#include <string>
#include <vector>

#include "solutions/hamming_code.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::string run;
    int lines = 0;
    int message_bits = 0;
    int word_bits = 0;
    std::cin >> run >> lines >> message_bits >> word_bits;
    for (int line = 0; line < lines; ++line) {
        std::string text;
        std::cin >> text;
        std::vector<bool> bits;
        for (const char digit : text) bits.push_back(digit == '1');
        for (const bool bit : run == "encode" ? xorjudge::hamming_encode(bits) : xorjudge::hamming_decode(bits)) {
            std::cout << (bit ? '1' : '0');
        }
        std::cout << '\n';
    }
}
