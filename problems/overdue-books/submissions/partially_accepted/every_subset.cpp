// Subtask 1: reads every subset in order of due time. O(2^n n), so it gives up on a large input.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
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
    if (count > {{tiny_n}}) return 1;
    std::ranges::sort(books, {}, &Book::due);

    int most = 0;
    std::int64_t least_total = 0;
    for (std::uint32_t subset = 0; subset < 1U << count; ++subset) {
        std::int64_t total = 0;
        bool is_in_time = true;
        for (std::size_t book = 0; book < count; ++book) {
            if ((subset >> book & 1) == 0) continue;
            total += books[book].minutes;
            if (total > books[book].due) is_in_time = false;
        }
        const int finished = std::popcount(subset);
        if (is_in_time && (finished > most || (finished == most && total < least_total))) {
            most = finished;
            least_total = total;
        }
    }
    std::cout << most << ' ' << least_total << '\n';
}
