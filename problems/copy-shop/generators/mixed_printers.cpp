// t orders of at most n printers and k copies. The copies and the times have each number of digits about equally often,
// so a few printers do most of the work.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto orders = arguments.integer("t", 1, {{max_t}});
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto copies = arguments.integer("k", 1, {{max_k}});

        out.line(orders);
        for (std::int64_t order = 0; order < orders; ++order) {
            const std::int64_t printers = random.integer(1, count);
            out.line(printers, random.any_magnitude(1, copies));
            for (std::int64_t printer = 0; printer < printers; ++printer) {
                const std::int64_t seconds = random.any_magnitude(1, {{max_seconds}});
                out.line(seconds, random.integer(0, {{max_cooling}}));
            }
        }
    });
}
