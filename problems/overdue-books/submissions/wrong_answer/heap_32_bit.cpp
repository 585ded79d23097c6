// Wrong: the heap holds 32-bit times.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <queue>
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
    std::ranges::sort(books, {}, &Book::due);

    std::priority_queue<std::uint32_t> chosen;
    std::int64_t total = 0;
    for (const Book& book : books) {
        chosen.push(book.minutes);
        total += book.minutes;
        if (total > book.due) {
            total -= chosen.top();
            chosen.pop();
        }
    }
    std::cout << chosen.size() << ' ' << total << '\n';
}
