// Subtasks 1 to 3: the right greedy method, but with a sorted array in place of the heap. The array has room at both
// ends, and memmove shifts the shorter side. O(n^2).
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

    std::vector<std::int64_t> room(2 * count);
    std::int64_t* begin = room.data() + count;
    std::int64_t* end = begin;
    std::int64_t total = 0;
    for (const Book& book : books) {
        std::int64_t* const place = std::upper_bound(begin, end, book.minutes);
        if (place - begin < end - place) {
            *std::copy(begin, place, begin - 1) = book.minutes;
            --begin;
        } else {
            std::copy_backward(place, end, end + 1);
            *place = book.minutes;
            ++end;
        }
        total += book.minutes;
        if (total > book.due) total -= *--end;
    }
    std::cout << end - begin << ' ' << total << '\n';
}
