// Wrong: decides that every pile is 1 if the sum of the piles equals their number, but the sum overflows 64 bits.
#include <cstdint>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::uint64_t count = 0;
        std::cin >> count;
        std::uint64_t sum = 0;
        std::uint64_t nim_sum = 0;
        for (std::uint64_t place = 0; place < count; ++place) {
            std::uint64_t pile = 0;
            std::cin >> pile;
            sum += pile;
            nim_sum ^= pile;
        }
        std::cout << ((sum == count) == (nim_sum == 0) ? "First\n" : "Second\n");
    }
}
