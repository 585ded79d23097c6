// Subtasks 1 to 3: keeps the smallest total time for each number of books, with vector instructions. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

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

    std::vector<std::int64_t> least(count + 1);
    std::vector<std::int64_t> next(count + 1);
    std::size_t most = 0;
    for (const auto [minutes, due] : books) {
        // An offer that is late is larger than the old total, so only a new entry needs the test.
        for (std::size_t size = 1; size <= most; ++size) next[size] = std::min(least[size], least[size - 1] + minutes);
        if (least[most] + minutes <= due) {
            next[most + 1] = least[most] + minutes;
            ++most;
        }
        least.swap(next);
    }
    std::cout << most << ' ' << least[most] << '\n';
}
