// t orders that lie anywhere in [min, max], and have at most `length` labels each.
#include <algorithm>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto orders = arguments.integer("t", 1, {{max_t}});
        const auto low = arguments.integer_or("min", 1, {{max_number}}, 1);
        const auto high = arguments.integer_or("max", low, {{max_number}}, {{max_number}});
        const auto length = arguments.integer_or("length", 1, {{max_number}}, {{max_number}});

        out.line(orders);
        for (std::int64_t order = 0; order < orders; ++order) {
            const auto first = random.integer(low, high);
            const auto last = random.integer(first, std::min(high, first + length - 1));
            const auto zero_drops = random.integer(0, {{max_drops}});
            const auto one_drops = random.integer(0, {{max_drops}});
            out.line(first, last, zero_drops, one_drops);
        }
    });
}
