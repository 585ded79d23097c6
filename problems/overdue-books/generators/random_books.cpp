// n books, whose reading times are uniform in [shortest, longest] and whose due times are uniform in [earliest,
// latest].
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto longest = arguments.integer("longest", 1, {{max_minutes}});
        const auto shortest = arguments.integer_or("shortest", 1, longest, 1);
        const auto latest = arguments.integer("latest", 1, {{max_minutes}});
        const auto earliest = arguments.integer_or("earliest", 1, latest, 1);

        out.line(count);
        for (std::int64_t book = 0; book < count; ++book) {
            const std::int64_t minutes = random.integer(shortest, longest);
            out.line(minutes, random.integer(earliest, latest));
        }
    });
}
