// q random commands for the lamps `low` to `high`, from a random reading of at most `max`.
#include <array>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto commands = arguments.integer("q", 1, {{max_q}});
        const auto low = arguments.integer_or("low", 0, {{last_lamp}}, 0);
        const auto high = arguments.integer_or("high", low, {{last_lamp}}, {{last_lamp}});
        const auto largest = arguments.integer_or<std::uint64_t>("max", 0, UINT64_MAX, UINT64_MAX);

        constexpr std::array<std::string_view, 4> words{"on", "off", "flip", "test"};
        out.line(random.integer<std::uint64_t>(0, largest));
        out.line(commands);
        for (std::int64_t command = 0; command < commands; ++command) {
            const std::string_view word = random.pick(words);
            out.line(word, random.integer(low, high));
        }
    });
}
