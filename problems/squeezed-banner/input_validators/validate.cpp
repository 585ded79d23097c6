#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const std::string text =
            in.word("the squeezed text", 1, {{max_length}}, "0123456789abcdefghijklmnopqrstuvwxyz");
        std::int64_t number = 0;
        for (const char character : text) {
            if (character >= 'a') {
                in.require(number == 0 || number >= {{min_count}}, "a number is too small");
                number = 0;
                continue;
            }
            number = 10 * number + (character - '0');
            in.require(number > 0, "a number starts with a zero");
            in.require(number <= {{max_count}}, "a number is too large");
        }
        in.require(number == 0, "the last number has no letter");
        in.newline();
        const auto count = in.integer<std::size_t>("q", 1, {{max_q}});
        in.newline();
        in.integers("a position", count, 1, {{max_position}});
        in.newline();
    });
}
