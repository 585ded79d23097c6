// m uniform words that share `total` letters, with at least `shortest` each. They use the first `used` of k letters.
#include "generators/generator.hpp"
#include "generators/strings.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto places = arguments.integer("n", 1, {{max_n}});
        const auto letters = arguments.integer<std::size_t>("k", 1, {{max_k}});
        const auto alphabet = first_letters(arguments.integer_or<std::size_t>("used", 1, letters, letters));
        const auto count = arguments.integer<std::size_t>("m", 1, {{max_total}});
        const auto total = arguments.integer<std::size_t>("total", count, {{max_total}});
        const auto shortest = arguments.integer_or<std::size_t>("shortest", 1, total / count, 1);

        out.line(places, letters, count);
        for (const std::size_t length : random_partition<std::size_t>(random, total, count, shortest)) {
            out.line(random_string(random, length, alphabet));
        }
    });
}
