// Too slow: moves the time forward in steps that double and then halve, but counts the copies of each step one by one.
// At least k additions for each order.
#pragma GCC optimize("O3,unroll-loops")

#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

struct Printer {
    std::int64_t seconds = 0;
    std::int64_t cooling = 0;
};

// The times at which a printer finishes its next copy, and from then until the copy after it.
struct Progress {
    std::int64_t finish = 0;
    std::int64_t period = 0;
};

std::int64_t earliest_time(const std::vector<Printer>& printers, std::int64_t wanted) {
    std::vector<Progress> reached;
    for (const Printer& printer : printers) reached.push_back({printer.seconds, printer.seconds + printer.cooling});
    std::int64_t too_early = 0;
    std::int64_t step = 1;
    bool is_growing = true;
    while (step > 0) {
        std::vector<Progress> tried = reached;
        std::int64_t missing = wanted;
        for (std::size_t printer = 0; printer < printers.size(); ++printer) {
            auto [finish, period] = tried[printer];
            for (; finish - too_early <= step && missing > 0; --missing) {
                finish += period;
                period += printers[printer].cooling;
            }
            tried[printer] = {finish, period};
        }
        if (missing > 0) {
            reached = tried;
            wanted = missing;
            too_early += step;
        }
        is_growing = is_growing && missing > 0 && step < INT64_MAX / 2;
        if (is_growing) {
            step *= 2;
        } else if (missing == 0) {
            step /= 2;
        }
    }
    return too_early + 1;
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
