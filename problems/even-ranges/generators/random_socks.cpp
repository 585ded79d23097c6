// n patterns from [min, max]. With `paired=B`, each block of 2B socks holds B patterns twice each, in random order.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto low = arguments.integer_or("min", 1, {{max_value}}, 1);
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});
        const auto pairs = arguments.integer_or<std::size_t>("paired", 0, count / 2, 0);

        std::vector<std::int64_t> socks;
        while (pairs > 0 && socks.size() + 2 * pairs <= count) {
            auto block = random_array(random, pairs, low, high);
            block.resize(2 * pairs);
            std::copy_n(block.begin(), pairs, block.rbegin());
            shuffle(random, block);
            socks.insert(socks.end(), block.begin(), block.end());
        }
        while (socks.size() < count) socks.push_back(random.integer(low, high));
        out.line(count);
        out.line(socks);
    });
}
