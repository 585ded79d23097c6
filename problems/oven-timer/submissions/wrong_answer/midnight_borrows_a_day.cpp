// Wrong: borrows a day too many when the program starts exactly at midnight on an earlier day.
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
    if (start < 0) {
        days = -start / (24 * 60) + 1;
        start = (start + days * 24 * 60) % (24 * 60);
    }
    std::cout << std::setfill('0') << std::setw(2) << start / 60 << ':' << std::setw(2) << start % 60 << '\n';
    std::cout << days << '\n';
}
