// Builds the full text, and looks each letter up in it. It gives up when the text is too long. O(L + q).
#include <cctype>
#include <cstdint>
#include <iostream>
#include <string>

constexpr std::size_t most_letters = 50'000'000;

int main() {
    std::string text;
    while (std::isalnum(std::cin.peek())) {
        std::size_t count = 1;
        if (std::isdigit(std::cin.peek())) std::cin >> count;
        char letter = 0;
        std::cin >> letter;
        if (text.size() + count > most_letters) {
            std::cerr << "too many letters\n";
            return 1;
        }
        text.append(count, letter);
    }
    int questions = 0;
    std::cin >> questions;
    for (int question = 0; question < questions; ++question) {
        std::uint64_t position = 0;
        std::cin >> position;
        std::cout << text[(position - 1) % text.size()];
    }
    std::cout << '\n';
}
