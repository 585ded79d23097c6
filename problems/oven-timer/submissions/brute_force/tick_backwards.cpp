// Turns the clock back one minute at a time. O(the total length).
#include <iostream>

int main() {
    int hour = 0;
    char colon = 0;
    int minute = 0;
    int count = 0;
    std::cin >> hour >> colon >> minute >> count;
    int days = 0;
    for (int step = 0; step < count; ++step) {
        int length = 0;
        std::cin >> length;
        for (int tick = 0; tick < length; ++tick) {
            --minute;
            if (minute < 0) {
                minute = 59;
                --hour;
            }
            if (hour < 0) {
                hour = 23;
                ++days;
            }
        }
    }
    std::cout << hour / 10 << hour % 10 << ':' << minute / 10 << minute % 10 << '\n' << days << '\n';
}
