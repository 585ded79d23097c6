// Wrong: XORs the random keys, so it sees only whether each number occurs an odd number of times.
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
    std::mt19937_64 random;
    std::vector<std::uint64_t> deck_keys(cards + 1);
    for (std::size_t size = 1; size <= cards; ++size) deck_keys[size] = random();
    std::vector<std::uint64_t> xors{0};
    std::vector<std::size_t> aces{0};
    for (std::size_t card = 0; card < cards; ++card) {
        std::size_t number = 0;
        std::cin >> number;
        xors.push_back(xors.back() ^ deck_keys[number] ^ deck_keys[number - 1]);
        aces.push_back(aces.back() + (number == 1 ? 1 : 0));
    }
    for (int range = 0; range < ranges; ++range) {
        std::size_t first = 0;
        std::size_t last = 0;
        std::cin >> first >> last;
        const std::size_t length = last - first + 1;
        const std::size_t decks = aces[last] - aces[first - 1];
        const bool divides = decks > 0 && length % decks == 0;
        const bool is_full = divides && (xors[last] ^ xors[first - 1]) == decks % 2 * deck_keys[length / decks];
        std::cout << (is_full ? decks : 0) << '\n';
    }
}
