// Wrong: rounds up by adding one note, even when the notes pay the price exactly.
#include <cstdint>
#include <iostream>

int main() {
    std::int64_t tickets = 0;
    std::int64_t fare = 0;
    std::int64_t note = 0;
    std::cin >> tickets >> fare >> note;
    const std::int64_t price = tickets * fare;
    const std::int64_t notes = price / note + 1;
    std::cout << notes << '\n';

    std::int64_t change = notes * note - price;
    for (const int coin : {50, 10, 5}) {
        std::cout << change / coin << ' ';
        change %= coin;
    }
    std::cout << change << '\n';
}
