// Subtask 2: reads the shortest books first, which is right if all are due at once. O(n log n).
#include <algorithm>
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
    std::ranges::sort(books, {}, &Book::minutes);

    int finished = 0;
    std::int64_t total = 0;
    for (const Book& book : books) {
        if (total + book.minutes > book.due) continue;
        ++finished;
        total += book.minutes;
    }
    std::cout << finished << ' ' << total << '\n';
}
