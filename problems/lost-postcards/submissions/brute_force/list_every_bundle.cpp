// Uses no algebra. For each report in order, it takes the first two checks with which the bundle differs from every
// earlier bundle in three places or more. The reader looks for the bundle that fits. It gives up on long reports.
#include <iostream>
#include <string>
#include <vector>

using Numbers = std::vector<int>;

constexpr int most_report_bits = 8;

Numbers digits(int value, int count, int bits) {
    Numbers result(count);
    for (int place = 0; place < count; ++place) result[place] = (value >> (bits * (count - 1 - place))) % (1 << bits);
    return result;
}

// The first bundle that differs from `cards` in at most two places.
std::size_t first_near(const std::vector<Numbers>& bundles, const Numbers& cards) {
    for (std::size_t index = 0; index < bundles.size(); ++index) {
        int differences = 0;
        for (std::size_t place = 0; place < cards.size(); ++place) differences += bundles[index][place] != cards[place];
        if (differences <= 2) return index;
    }
    return bundles.size();
}

bool fits(const Numbers& bundle, const Numbers& cards) {
    for (std::size_t place = 0; place < cards.size(); ++place) {
        if (cards[place] != -1 && cards[place] != bundle[place]) return false;
    }
    return true;
}

int main() {
    std::string run;
    int lines = 0;
    int length = 0;
    int bits = 0;
    std::cin >> run >> lines >> length >> bits;
    if (length * bits > most_report_bits || bits > 4) return 1;
    std::vector<Numbers> bundles;
    for (int value = 0; value < 1 << (bits * (length + 2)); ++value) {
        const Numbers cards = digits(value, length + 2, bits);
        if (first_near(bundles, cards) == bundles.size()) bundles.push_back(cards);
    }
    if (bundles.size() != 1U << (bits * length)) return 1;

    for (int line = 0; line < lines; ++line) {
        Numbers cards(run == "send" ? length : length + 2);
        for (int& card : cards) std::cin >> card;
        std::size_t index = 0;
        while (!fits(bundles[index], cards)) ++index;
        for (int place = 0; place < (run == "send" ? length + 2 : length); ++place) {
            std::cout << bundles[index][place] << ' ';
        }
        std::cout << '\n';
    }
}
