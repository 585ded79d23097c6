// Tries every position of the first two dials, which leaves one choice for the third. O(AB) a safe. It gives up on a
// safe with a long dial.
#include <cstdint>
#include <iostream>

constexpr std::int64_t longest_dial = 5000;

int main() {
    int safes = 0;
    std::cin >> safes;
    for (int safe = 0; safe < safes; ++safe) {
        std::int64_t first_stop = 0;
        std::int64_t second_stop = 0;
        std::int64_t third_stop = 0;
        std::int64_t clicks = 0;
        std::cin >> first_stop >> second_stop >> third_stop >> clicks;
        if (first_stop > longest_dial || second_stop > longest_dial) {
            std::cerr << "too many settings\n";
            return 1;
        }
        std::int64_t count = 0;
        for (std::int64_t first = 0; first <= first_stop; ++first) {
            for (std::int64_t second = 0; second <= second_stop; ++second) {
                const std::int64_t third = first ^ second;
                if (third <= third_stop && first + second + third <= clicks) ++count;
            }
        }
        std::cout << count << '\n';
    }
}
