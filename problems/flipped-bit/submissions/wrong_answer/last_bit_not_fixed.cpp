// Wrong: fixes the word only if the syndrome is below m, as for an index from 0, so a flip of the last bit stays.
#include <iostream>
#include <string>

bool is_check(std::size_t place) {
    return (place & (place - 1)) == 0;
}

std::size_t syndrome(const std::string& word) {
    std::size_t sum = 0;
    for (std::size_t place = 1; place <= word.size(); ++place) sum ^= word[place - 1] == '1' ? place : 0;
    return sum;
}

std::string encode(const std::string& message, std::size_t word_bits) {
    std::string word;
    for (std::size_t place = 1, used = 0; place <= word_bits; ++place) word += is_check(place) ? '0' : message[used++];
    const std::size_t sum = syndrome(word);
    for (std::size_t place = 1; place <= word_bits; place *= 2) word[place - 1] = (sum & place) != 0 ? '1' : '0';
    return word;
}

std::string decode(std::string word, std::size_t message_bits) {
    const std::size_t flipped = syndrome(word);
    if (flipped > 0 && flipped < word.size()) word[flipped - 1] ^= 1;
    std::string message;
    for (std::size_t place = 1; message.size() < message_bits; ++place) {
        if (!is_check(place)) message += word[place - 1];
    }
    return message;
}

int main() {
    std::string run;
    int lines = 0;
    std::size_t message_bits = 0;
    std::size_t word_bits = 0;
    std::cin >> run >> lines >> message_bits >> word_bits;
    for (int line = 0; line < lines; ++line) {
        std::string text;
        std::cin >> text;
        std::cout << (run == "encode" ? encode(text, word_bits) : decode(text, message_bits)) << '\n';
    }
}
