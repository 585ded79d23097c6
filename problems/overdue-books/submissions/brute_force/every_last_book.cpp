// A set of books can be finished if one of them can be read last, after the others. It assumes nothing about the order.
// O(2^n n), so it gives up on a large input.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

struct Book {
    std::int64_t minutes = 0;
    std::int64_t due = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<Book> books(count);
    for (Book& book : books) std::cin >> book.minutes >> book.due;
    if (count > 18) return 1;

    std::vector<bool> can_finish(std::size_t{1} << count);
    can_finish[0] = true;
    std::pair<int, std::int64_t> best;  // The number of books, and the negated total
    for (std::size_t subset = 1; subset < can_finish.size(); ++subset) {
        std::int64_t total = 0;
        for (std::size_t book = 0; book < count; ++book) {
            if ((subset >> book & 1) != 0) total += books[book].minutes;
        }
        for (std::size_t last = 0; last < count; ++last) {
            const std::size_t others = subset & ~(std::size_t{1} << last);
            if (others != subset && can_finish[others] && total <= books[last].due) can_finish[subset] = true;
        }
        if (can_finish[subset]) best = std::max(best, {std::popcount(subset), -total});
    }
    std::cout << best.first << ' ' << -best.second << '\n';
}
