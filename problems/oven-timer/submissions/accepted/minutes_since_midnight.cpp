// Subtracts the steps from the minutes since midnight, and borrows whole days while the result is negative.
// O(n + days).
#include <iomanip>
#include <iostream>

int main() {
    int hour = 0;
    char colon = 0;
    int minute = 0;
    int count = 0;
    std::cin >> hour >> colon >> minute >> count;
    int start = 60 * hour + minute;
    for (int step = 0; step < count; ++step) {
        int length = 0;
        std::cin >> length;
        start -= length;
    }

    int days = 0;
    while (start < 0) {
        start += 24 * 60;
        ++days;
    }
    std::cout << std::setfill('0') << std::setw(2) << start / 60 << ':' << std::setw(2) << start % 60 << '\n';
    std::cout << days << '\n';
}
