// Builds the whole list as the statement does, and searches it. O(2^n) a query. It gives up when the list is too long.
#include <algorithm>
#include <bitset>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

constexpr std::size_t most_digits = 22;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t digits = 0;
    int queries = 0;
    std::cin >> digits >> queries;
    if (digits > most_digits) {
        std::cerr << "too many words\n";
        return 1;
    }
    std::vector<std::uint64_t> words{0};
    for (std::size_t place = 0; place < digits; ++place) {
        const std::uint64_t one_in_front = std::uint64_t{1} << place;
        for (std::size_t left = words.size(); left > 0; --left) words.push_back(one_in_front + words[left - 1]);
    }
    for (int query = 0; query < queries; ++query) {
        std::string kind;
        std::string given;
        std::cin >> kind >> given;
        if (kind == "encode") {
            std::cout << std::bitset<64>(words[std::stoull(given)]).to_string().substr(64 - digits) << '\n';
        } else {
            std::cout << std::find(words.begin(), words.end(), std::stoull(given, nullptr, 2)) - words.begin() << '\n';
        }
    }
}
