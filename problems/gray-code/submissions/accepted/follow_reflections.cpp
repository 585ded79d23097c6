// Follows the definition with no XOR: each digit says which half of the list the word is in, and the second half is the
// shorter list backwards. O(n) a query.
#include <cstdint>
#include <iostream>
#include <string>

std::string word_at(std::uint64_t position, int digits) {
    std::string word;
    for (std::uint64_t size = std::uint64_t{1} << digits; size > 1; size /= 2) {
        word += position < size / 2 ? '0' : '1';
        if (position >= size / 2) position = size - 1 - position;
    }
    return word;
}

std::uint64_t position_of(const std::string& word) {
    std::uint64_t position = 0;
    std::uint64_t size = 1;
    for (auto digit = word.rbegin(); digit != word.rend(); ++digit) {
        size *= 2;
        if (*digit == '1') position = size - 1 - position;
    }
    return position;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int digits = 0;
    int queries = 0;
    std::cin >> digits >> queries;
    for (int query = 0; query < queries; ++query) {
        std::string kind;
        std::string given;
        std::cin >> kind >> given;
        if (kind == "encode") {
            std::cout << word_at(std::stoull(given), digits) << '\n';
        } else {
            std::cout << position_of(given) << '\n';
        }
    }
}
