// Each fee is a part for the nurse plus a part for the night, each up to `max`, which makes all plans cost the same.
// About `percent` fees in a hundred are then raised by 1, so that many plans tie, and many more nearly do.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto nurses = arguments.integer<std::size_t>("n", 1, {{max_n}});
        constexpr std::int64_t largest_part = ({{max_fee}} - 1) / 2;
        const auto high = arguments.integer_or("max", 0, largest_part, largest_part);
        const auto percent = arguments.integer<std::uint64_t>("percent", 0, 100);

        const auto night_parts = random_array(random, nurses, 0, high);
        out.line(nurses);
        for (const auto nurse_part : random_array(random, nurses, 0, high)) {
            auto fees = night_parts;
            for (auto& fee : fees) fee += nurse_part + (random.chance(percent, 100) ? 1 : 0);
            out.line(fees);
        }
    });
}
