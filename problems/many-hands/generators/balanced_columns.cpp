// At most n bowls below 2^bits, with a multiple of k + 1 ones in every column, so that the robot that starts loses.
// Random bowls are nearly always a win for that robot. With `extra`, one more bowl of that size spoils the balance.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

constexpr int most_bits = 8;
static_assert((1 << most_bits) - 1 <= {{max_nuts}});

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto extra = arguments.integer_or<int>("extra", 0, {{max_nuts}}, 0);
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_n}} - (extra > 0 ? 1 : 0));
        const auto hands = arguments.integer<std::size_t>("k", 1, count - 1);
        const auto bits = arguments.integer<int>("bits", 1, most_bits);

        std::vector<int> bowls(count);
        for (int bit = 0; bit < bits; ++bit) {
            const auto groups = random.integer<std::size_t>(1, count / (hands + 1));
            shuffle(random, bowls);
            for (std::size_t bowl = 0; bowl < groups * (hands + 1); ++bowl) bowls[bowl] |= 1 << bit;
        }
        bowls.push_back(extra);
        std::erase(bowls, 0);
        shuffle(random, bowls);
        out.line(bowls.size(), hands);
        out.line(bowls);
        out.line(arguments.one_of("style", {"one_nut", "every_hand", "random"}), random.draw(UINT32_MAX));
    });
}
