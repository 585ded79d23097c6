// n uniform sizes from [1, max], in the order smallest, largest, second smallest, second largest and so on. Each size
// belongs in the middle of the sizes before it.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto percent = arguments.integer("p", 0, {{max_percent}});
        const auto high = arguments.integer("max", 1, {{max_size}});

        auto sorted = random_array(random, count, 1, high);
        std::sort(sorted.begin(), sorted.end());
        std::vector<std::int64_t> sizes(count);
        for (std::size_t glove = 0; glove < count; ++glove)
            sizes[glove] = sorted[glove % 2 == 0 ? glove / 2 : count - 1 - glove / 2];
        out.line(count, percent);
        out.line(sizes);
    });
}
