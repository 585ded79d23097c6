// n cards from [min, max]. `spread` percent of them are drawn with every magnitude about as likely.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto low = arguments.integer_or("min", 0, {{max_value}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});
        const auto spread_percent = arguments.integer_or<std::uint64_t>("spread", 0, 100, 0);

        std::vector<std::int64_t> cards(count);
        for (std::int64_t& card : cards) {
            card = random.chance(spread_percent, 100) ? random.any_magnitude(low, high) : random.integer(low, high);
        }
        out.line(count);
        out.line(cards);
    });
}
