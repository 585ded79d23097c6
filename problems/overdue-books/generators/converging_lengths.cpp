// n books, shuffled. In order of due time they are short and long by turns, and their lengths approach each other, so
// each book belongs in the middle of a sorted array. Four fifths just fit one after another. The others are due soon
// after them, so most of these replace a book.
#include <utility>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto shortest = arguments.integer("shortest", 1, {{max_minutes}} / count - count);

        std::vector<std::pair<std::int64_t, std::int64_t>> books;
        std::int64_t due = 0;
        for (std::int64_t book = 0; book < count; ++book) {
            const std::int64_t minutes = shortest + (book % 2 == 0 ? book / 2 : count - 1 - book / 2);
            due += 5 * book < 4 * count ? minutes : 1;
            books.emplace_back(minutes, due);
        }
        shuffle(random, books);
        out.line(count);
        for (const auto& [minutes, due_time] : books) out.line(minutes, due_time);
    });
}
