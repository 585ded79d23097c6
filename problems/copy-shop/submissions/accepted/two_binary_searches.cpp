// A binary search on the time, and within it one on the copies of each printer. O(n log k log answer) for each order.
#include <cstdint>
#include <iostream>
#include <vector>

struct Printer {
    std::int64_t seconds = 0;
    std::int64_t cooling = 0;
};

std::int64_t time_for(const Printer& printer, std::int64_t copies) {
    return copies * printer.seconds + copies * (copies - 1) / 2 * printer.cooling;
}

// Counts no further than `wanted`, so that no time overflows.
std::int64_t copies_by(const Printer& printer, std::int64_t time, std::int64_t wanted) {
    std::int64_t possible = 0;
    std::int64_t too_many = wanted + 1;
    while (too_many - possible > 1) {
        const std::int64_t copies = (possible + too_many) / 2;
        if (time_for(printer, copies) <= time) {
            possible = copies;
        } else {
            too_many = copies;
        }
    }
    return possible;
}

std::int64_t earliest_time(const std::vector<Printer>& printers, std::int64_t wanted) {
    std::int64_t too_early = 0;
    std::int64_t enough = time_for(printers.front(), wanted);
    while (enough - too_early > 1) {
        const std::int64_t time = too_early + (enough - too_early) / 2;
        std::int64_t copies = 0;
        for (const Printer& printer : printers) copies += copies_by(printer, time, wanted);
        if (copies >= wanted) {
            enough = time;
        } else {
            too_early = time;
        }
    }
    return enough;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int orders = 0;
    std::cin >> orders;
    for (int order = 0; order < orders; ++order) {
        std::size_t count = 0;
        std::int64_t wanted = 0;
        std::cin >> count >> wanted;
        std::vector<Printer> printers(count);
        for (Printer& printer : printers) std::cin >> printer.seconds >> printer.cooling;
        std::cout << earliest_time(printers, wanted) << '\n';
    }
}
