// t orders of k/2 to k copies, the first of exactly k. Each has n printers whose times are uniform in [min, max], and
// which cool for `least_cooling` to `cooling` seconds.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto orders = arguments.integer("t", 1, {{max_t}});
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto copies = arguments.integer("k", 1, {{max_k}});
        const auto low = arguments.integer_or("min", 1, {{max_seconds}}, 1);
        const auto high = arguments.integer_or("max", low, {{max_seconds}}, {{max_seconds}});
        const auto cooling = arguments.integer_or("cooling", 0, {{max_cooling}}, {{max_cooling}});
        const auto least_cooling = arguments.integer_or("least_cooling", 0, cooling, 0);

        out.line(orders);
        for (std::int64_t order = 0; order < orders; ++order) {
            out.line(count, order == 0 ? copies : random.integer((copies + 1) / 2, copies));
            for (std::int64_t printer = 0; printer < count; ++printer) {
                const std::int64_t seconds = random.integer(low, high);
                out.line(seconds, random.integer(least_cooling, cooling));
            }
        }
    });
}
