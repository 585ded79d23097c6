// Gives each copy to the printer that would finish it first, which a heap finds. O(k log n) for each order, so it
// gives up on a large input.
#include <cstdint>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

struct Printer {
    std::int64_t seconds = 0;
    std::int64_t cooling = 0;
};

std::int64_t earliest_time(const std::vector<Printer>& printers, std::int64_t wanted) {
    using Finish = std::pair<std::int64_t, std::size_t>;
    std::priority_queue<Finish, std::vector<Finish>, std::greater<>> next;
    for (std::size_t printer = 0; printer < printers.size(); ++printer)
        next.emplace(printers[printer].seconds, printer);
    std::vector<std::int64_t> rest(printers.size());
    for (std::int64_t copy = 1; copy < wanted; ++copy) {
        const auto [time, printer] = next.top();
        next.pop();
        rest[printer] += printers[printer].cooling;
        next.emplace(time + rest[printer] + printers[printer].seconds, printer);
    }
    return next.top().first;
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
        if (wanted > 1'000'000) return 1;
        std::cout << earliest_time(printers, wanted) << '\n';
    }
}
