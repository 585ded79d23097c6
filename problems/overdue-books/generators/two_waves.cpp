// n books, shuffled. Three fifths are long, and just fit one after another. The others are a little shorter and are due
// soon after them, so most of these replace a book in a large set.
#include <utility>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto longest = arguments.integer("longest", 1, {{max_minutes}} / 2 / count);

        std::vector<std::pair<std::int64_t, std::int64_t>> books;
        std::int64_t due = 0;
        for (std::int64_t book = 0; book < count; ++book) {
            const bool is_long = 5 * book < 3 * count;
            const std::int64_t most = is_long ? longest : longest - longest / 10;
            const std::int64_t minutes = random.integer(most - longest / 10, most);
            due += is_long ? minutes : random.integer(0, 2);
            books.emplace_back(minutes, due);
        }
        shuffle(random, books);
        out.line(count);
        for (const auto& [minutes, due_time] : books) out.line(minutes, due_time);
    });
}
