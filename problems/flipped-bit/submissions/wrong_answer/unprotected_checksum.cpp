// Wrong: appends the XOR of the places of the ones, and forgets that the ray can hit this checksum too.
#include <iostream>
#include <string>

std::size_t checksum(const std::string& message) {
    std::size_t sum = 0;
    for (std::size_t place = 1; place <= message.size(); ++place) sum ^= message[place - 1] == '1' ? place : 0;
    return sum;
}

std::string encode(std::string word, std::size_t word_bits) {
    for (std::size_t sum = checksum(word); word.size() < word_bits; sum /= 2) word += sum % 2 == 1 ? '1' : '0';
    return word;
}

std::string decode(const std::string& word, std::size_t message_bits) {
    std::string message = word.substr(0, message_bits);
    std::size_t flipped = checksum(message);
    for (std::size_t bit = 0; message_bits + bit < word.size(); ++bit) {
        if (word[message_bits + bit] == '1') flipped ^= std::size_t{1} << bit;
    }
    if (flipped >= 1 && flipped <= message_bits) message[flipped - 1] ^= 1;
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
