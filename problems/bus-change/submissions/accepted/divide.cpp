// The notes are the price divided by the note, rounded up. Each coin, from the largest down, takes the quotient of the
// change and leaves the remainder. O(1).
#include <cstdint>
#include <iostream>

int main() {
    std::int64_t tickets = 0;
    std::int64_t fare = 0;
    std::int64_t note = 0;
    std::cin >> tickets >> fare >> note;
    const std::int64_t price = tickets * fare;
    const std::int64_t notes = (price + note - 1) / note;
    std::cout << notes << '\n';

    std::int64_t change = notes * note - price;
    for (const int coin : {50, 10, 5}) {
        std::cout << change / coin << ' ';
        change %= coin;
    }
    std::cout << change << '\n';
}
