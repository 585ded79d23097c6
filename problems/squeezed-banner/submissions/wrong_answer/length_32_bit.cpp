// Wrong: adds up the counts in 32 bits.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

struct Piece {
    int count = 0;
    char letter = 0;
};

std::vector<Piece> parse(const std::string& text) {
    std::vector<Piece> pieces;
    int number = 0;
    for (const char character : text) {
        if (character >= '0' && character <= '9') {
            number = 10 * number + (character - '0');
        } else {
            pieces.push_back({.count = number == 0 ? 1 : number, .letter = character});
            number = 0;
        }
    }
    return pieces;
}

int main() {
    std::string text;
    int questions = 0;
    std::cin >> text >> questions;
    const std::vector<Piece> pieces = parse(text);
    std::uint32_t length = 0;
    for (const Piece& piece : pieces) length += piece.count;

    for (int question = 0; question < questions; ++question) {
        std::int64_t position = 0;
        std::cin >> position;
        std::int64_t to_skip = length == 0 ? 0 : (position - 1) % length;
        auto piece = pieces.begin();
        while (to_skip >= piece->count) {
            to_skip -= piece->count;
            ++piece;
        }
        std::cout << piece->letter;
    }
    std::cout << '\n';
}
