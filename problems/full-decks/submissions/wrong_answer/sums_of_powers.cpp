// Wrong: uses a fixed polynomial of degree 4 in place of random keys. Different cards can have the same sums of powers.
#include <cstdint>
#include <iostream>
#include <vector>

std::uint64_t key(std::uint64_t number) {
    return (number + 1000003) * (number + 998244353) * (number + 1000000007) * number;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t cards = 0;
    int ranges = 0;
    std::cin >> cards >> ranges;
    std::vector<std::uint64_t> deck_keys{0};
    std::vector<std::uint64_t> key_sums{0};
    std::vector<std::size_t> aces{0};
    for (std::size_t place = 1; place <= cards; ++place) {
        std::size_t number = 0;
        std::cin >> number;
        deck_keys.push_back(deck_keys.back() + key(place));
        key_sums.push_back(key_sums.back() + key(number));
        aces.push_back(aces.back() + (number == 1 ? 1 : 0));
    }
    for (int range = 0; range < ranges; ++range) {
        std::size_t first = 0;
        std::size_t last = 0;
        std::cin >> first >> last;
        const std::size_t decks = aces[last] - aces[first - 1];
        const bool is_full =
            decks > 0 && key_sums[last] - key_sums[first - 1] == decks * deck_keys[(last - first + 1) / decks];
        std::cout << (is_full ? decks : 0) << '\n';
    }
}
