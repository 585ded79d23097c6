// Appends the XOR of the report, and the XOR of each number times its place, in the field with 2^b elements. The reader
// solves these two equations. O(4^b) for each modulus that is tried, and O(n + 2^b) a bundle.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

using Numbers = std::vector<int>;
using Table = std::vector<Numbers>;

// Tries each modulus, until no two non-zero numbers have the product 0.
Table products(int bits) {
    const int size = 1 << bits;
    Table product(size, Numbers(size));
    for (int modulus = size;; ++modulus) {
        bool is_field = true;
        for (int left = 1; left < size; ++left) {
            for (int right = 1; right < size; ++right) {
                int doubled = 2 * product[left / 2][right];
                if (doubled >= size) doubled ^= modulus;
                product[left][right] = left % 2 == 1 ? doubled ^ right : doubled;
                if (product[left][right] == 0) is_field = false;
            }
        }
        if (is_field) return product;
    }
}

Numbers encode(Numbers cards, const Table& product) {
    int plain = 0;
    int weighted = 0;
    for (std::size_t place = 1; place <= cards.size(); ++place) {
        plain ^= cards[place - 1];
        weighted ^= product[place][cards[place - 1]];
    }
    cards.push_back(plain);
    cards.push_back(weighted);
    return cards;
}

Numbers decode(const Numbers& cards, const Table& product) {
    const int length = static_cast<int>(cards.size()) - 2;
    Numbers report(cards.begin(), cards.begin() + length);
    Numbers lost;
    for (int place = 1; place <= length; ++place) {
        if (report[place - 1] != -1) continue;
        lost.push_back(place);
        report[place - 1] = 0;
    }
    const Numbers partial = encode(report, product);
    const int plain = partial[length] ^ cards[length];
    const int weighted = partial[length + 1] ^ cards[length + 1];
    const auto divide = [&](int value, int divisor) {
        return static_cast<int>(std::ranges::find(product[divisor], value) - product[divisor].begin());
    };
    if (lost.size() == 1) report[lost[0] - 1] = cards[length] == -1 ? divide(weighted, lost[0]) : plain;
    if (lost.size() == 2) {
        report[lost[0] - 1] = divide(weighted ^ product[lost[1]][plain], lost[0] ^ lost[1]);
        report[lost[1] - 1] = plain ^ report[lost[0] - 1];
    }
    return report;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::string run;
    int lines = 0;
    int length = 0;
    int bits = 0;
    std::cin >> run >> lines >> length >> bits;
    const Table product = products(bits);
    for (int line = 0; line < lines; ++line) {
        Numbers numbers(run == "send" ? length : length + 2);
        for (int& number : numbers) std::cin >> number;
        for (const int number : run == "send" ? encode(numbers, product) : decode(numbers, product)) {
            std::cout << number << ' ';
        }
        std::cout << '\n';
    }
}
