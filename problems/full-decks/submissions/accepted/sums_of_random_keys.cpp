// The average of a range gives the only possible size of a deck. Sums of random keys then compare the range with that
// many decks. O(n + q), and wrong with a probability below 3 * 10^-9.
#include <cstdint>
#include <iostream>
#include <random>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t cards = 0;
    int ranges = 0;
    std::cin >> cards >> ranges;
    std::mt19937_64 random(std::random_device{}());
    std::vector<std::uint64_t> keys{0};
    std::vector<std::uint64_t> deck_keys{0};
    for (std::size_t number = 1; number <= cards; ++number) {
        keys.push_back(random());
        deck_keys.push_back(deck_keys.back() + keys.back());
    }
    std::vector<std::uint64_t> number_sums{0};
    std::vector<std::uint64_t> key_sums{0};
    for (std::size_t card = 0; card < cards; ++card) {
        std::size_t number = 0;
        std::cin >> number;
        number_sums.push_back(number_sums.back() + number);
        key_sums.push_back(key_sums.back() + keys[number]);
    }
    for (int range = 0; range < ranges; ++range) {
        std::size_t first = 0;
        std::size_t last = 0;
        std::cin >> first >> last;
        const std::size_t length = last - first + 1;
        const std::uint64_t size = 2 * (number_sums[last] - number_sums[first - 1]) / length - 1;
        const std::uint64_t decks = length / size;
        const bool is_full = length % size == 0 && key_sums[last] - key_sums[first - 1] == decks * deck_keys[size];
        std::cout << (is_full ? decks : 0) << '\n';
    }
}
