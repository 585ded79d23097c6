// Takes the books from the shortest. A book is chosen if enough minutes before its due time are free, and it then uses
// the latest of them. A Fenwick tree holds the free minutes between neighbouring due times. O(n log n).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

#include "solutions/fenwick_tree.hpp"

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
    std::ranges::sort(books, {}, &Book::due);

    xorjudge::FenwickTree<std::int64_t> free_minutes(count);
    std::vector<std::pair<std::int64_t, std::size_t>> by_length;
    std::int64_t previous_due = 0;
    for (std::size_t book = 0; book < count; ++book) {
        free_minutes.add(book, books[book].due - previous_due);
        previous_due = books[book].due;
        by_length.emplace_back(books[book].minutes, book);
    }
    std::ranges::sort(by_length);

    int finished = 0;
    std::int64_t total = 0;
    for (const auto& [minutes, book] : by_length) {
        std::int64_t available = free_minutes.sum_before(book + 1);
        const std::int64_t spare = available - minutes;
        if (spare < 0) continue;
        ++finished;
        total += minutes;
        while (available > spare) {
            const std::size_t period = free_minutes.longest_prefix_within(available - 1);
            const std::int64_t kept = std::max(spare, free_minutes.sum_before(period));
            free_minutes.add(period, kept - available);
            available = kept;
        }
    }
    std::cout << finished << ' ' << total << '\n';
}
