// Pays for one ticket after another, puts in a note whenever the credit is too low, and counts out the change coin by
// coin. O(notes + coins).
#include <cstdint>
#include <iostream>

int main() {
    int tickets = 0;
    std::int64_t fare = 0;
    std::int64_t note = 0;
    std::cin >> tickets >> fare >> note;
    std::int64_t notes = 0;
    // Volatile, so that no compiler turns the loops into the divisions that they are meant to check.
    volatile std::int64_t credit = 0;
    for (int ticket = 0; ticket < tickets; ++ticket) {
        while (credit < fare) {
            credit = credit + note;
            ++notes;
        }
        credit = credit - fare;
    }
    std::cout << notes << '\n';
    for (const int coin : {50, 10, 5, 1}) {
        int count = 0;
        while (credit >= coin) {
            credit = credit - coin;
            ++count;
        }
        std::cout << count << (coin == 1 ? '\n' : ' ');
    }
}
