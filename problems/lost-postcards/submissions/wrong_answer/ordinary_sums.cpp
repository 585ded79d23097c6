// Wrong: the checks are ordinary sums modulo 2^b, so two lost numbers at an even distance have several solutions.
#include <iostream>
#include <string>
#include <vector>

// Makes each lost number of the report fit the checks that arrived.
void repair(std::vector<int>& cards, int length, int size) {
    std::vector<int> lost;
    int plain = cards[length];
    int weighted = cards[length + 1];
    for (int place = 0; place < length; ++place) {
        if (cards[place] == -1) {
            lost.push_back(place);
        } else {
            plain -= cards[place];
            weighted -= (place + 1) * cards[place];
        }
    }
    if (lost.empty()) return;
    for (int value = 0; value < size; ++value) {
        const int other = lost.size() == 2 ? (plain - value) & (size - 1) : 0;
        if (cards[length] != -1 && (plain - value - other) % size != 0) continue;
        if (cards[length + 1] != -1 && (weighted - (lost[0] + 1) * value - (lost.back() + 1) * other) % size != 0)
            continue;
        cards[lost.back()] = other;
        cards[lost[0]] = value;
    }
}

int main() {
    std::string run;
    int lines = 0;
    int length = 0;
    int bits = 0;
    std::cin >> run >> lines >> length >> bits;
    for (int line = 0; line < lines; ++line) {
        std::vector<int> cards(run == "send" ? length : length + 2);
        for (int& card : cards) std::cin >> card;
        if (run == "send") {
            cards.resize(length + 2);
            for (int place = 0; place < length; ++place) {
                cards[length] = (cards[length] + cards[place]) % (1 << bits);
                cards[length + 1] = (cards[length + 1] + (place + 1) * cards[place]) % (1 << bits);
            }
        } else {
            repair(cards, length, 1 << bits);
            cards.resize(length);
        }
        for (const int card : cards) std::cout << card << ' ';
        std::cout << '\n';
    }
}
