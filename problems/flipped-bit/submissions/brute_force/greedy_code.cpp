// Goes through all words in order, and keeps each that differs from every kept one in three bits or more. A word that
// arrives is within one bit of just one of those. It gives up on long messages.
#include <bit>
#include <iostream>
#include <string>
#include <vector>

constexpr int most_message_bits = 11;

int main() {
    std::string run;
    int lines = 0;
    int message_bits = 0;
    int word_bits = 0;
    std::cin >> run >> lines >> message_bits >> word_bits;
    if (message_bits > most_message_bits) {
        std::cerr << "too many messages to list\n";
        return 1;
    }
    std::vector<unsigned> code;
    const auto first_within = [&](unsigned word, int distance) {
        unsigned message = 0;
        while (message < code.size() && std::popcount(code[message] ^ word) > distance) ++message;
        return message;
    };
    for (unsigned word = 0; word < 1U << word_bits; ++word) {
        if (first_within(word, 2) == code.size()) code.push_back(word);
    }
    for (int line = 0; line < lines; ++line) {
        std::string text;
        std::cin >> text;
        const auto value = static_cast<unsigned>(std::stoul(text, nullptr, 2));
        const unsigned result = run == "encode" ? code.at(value) : first_within(value, 1);
        for (int bit = run == "encode" ? word_bits : message_bits; bit-- > 0;) std::cout << (result >> bit & 1);
        std::cout << '\n';
    }
}
