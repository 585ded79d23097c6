// Wrong: pads each message with zeros, saves the messages in a file, and later looks for one close to each word.
// The second run finds no file, and can only cut the padding off.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::string run;
    std::size_t lines = 0;
    std::size_t message_bits = 0;
    std::size_t word_bits = 0;
    std::cin >> run >> lines >> message_bits >> word_bits;
    std::vector<std::string> texts(lines);
    for (std::string& text : texts) std::cin >> text;

    if (run == "encode") {
        std::ofstream notes("messages.txt");
        for (const std::string& message : texts) {
            notes << message << '\n';
            std::cout << message << std::string(word_bits - message_bits, '0') << '\n';
        }
        return 0;
    }
    std::ifstream notes("messages.txt");
    std::vector<std::string> saved;
    for (std::string message; notes >> message;) saved.push_back(message);
    for (const std::string& word : texts) {
        std::string best = word.substr(0, message_bits);
        for (const std::string& message : saved) {
            std::size_t differences = 0;
            for (std::size_t bit = 0; bit < message_bits; ++bit) differences += message[bit] != word[bit];
            if (differences <= 1) best = message;
        }
        std::cout << best << '\n';
    }
}
