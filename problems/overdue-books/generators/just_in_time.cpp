// n books, shuffled. If they are read in a hidden order, each ends exactly at its due time, except that `late` percent
// of them are one minute late and are left out of that order.
#include <utility>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto longest = arguments.integer("longest", 1, {{max_minutes}} / count);
        const auto late_percent = arguments.integer<std::uint64_t>("late", 0, 100);

        std::vector<std::pair<std::int64_t, std::int64_t>> books;
        std::int64_t clock = 0;
        for (std::int64_t book = 0; book < count; ++book) {
            const std::int64_t minutes = random.integer(1, longest);
            const bool is_late = clock + minutes > 1 && random.chance(late_percent, 100);
            books.emplace_back(minutes, clock + minutes - (is_late ? 1 : 0));
            if (!is_late) clock += minutes;
        }
        shuffle(random, books);
        out.line(count);
        for (const auto& [minutes, due] : books) out.line(minutes, due);
    });
}
