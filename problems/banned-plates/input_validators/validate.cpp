#include "generators/strings.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        in.integer("n", 1, {{max_n}});
        const auto letters = in.integer<std::size_t>("k", 1, {{max_k}});
        const auto count = in.integer("m", 1, {{max_total}});
        in.newline();
        std::size_t total = 0;
        for (std::int64_t word = 0; word < count; ++word) {
            total += in.word("a word", 1, {{max_total}}, first_letters(letters)).size();
            in.require(total <= {{max_total}}, "the words have more than {{max_total}} letters together");
            in.newline();
        }
    });
}
