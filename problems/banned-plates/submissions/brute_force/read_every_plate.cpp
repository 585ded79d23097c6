// Paints every plate, and reads every word from every place. O(k^n n S), so it gives up on a large input.
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

constexpr double most_letters = 3e6;

bool is_allowed(const std::string& plate, const std::vector<std::string>& words) {
    for (const std::string& word : words) {
        for (std::size_t start = 0; start < plate.size(); ++start) {
            std::size_t read = 0;
            while (read < word.size() && word[read] == plate[(start + read) % plate.size()]) ++read;
            if (read == word.size()) return false;
        }
    }
    return true;
}

int main() {
    std::size_t places = 0;
    int letters = 0;
    std::size_t count = 0;
    std::cin >> places >> letters >> count;
    if (std::pow(letters, places) * places > most_letters) {
        std::cerr << "too many plates\n";
        return 1;
    }
    std::vector<std::string> words(count);
    for (std::string& word : words) std::cin >> word;
    std::string plate(places, 'a');
    int allowed = 0;
    for (std::size_t place = 0; place < places;) {
        allowed += is_allowed(plate, words);
        for (place = 0; place < places && ++plate[place] == 'a' + letters; ++place) plate[place] = 'a';
    }
    std::cout << allowed << '\n';
}
