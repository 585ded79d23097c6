// A subtask lowers a bound with `max_n=N` or `max_value=N`.
#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto most_cards = arguments.integer_or<std::size_t>("max_n", 1, {{max_n}}, {{max_n}});
        const auto high = arguments.integer_or("max_value", 0, {{max_value}}, {{max_value}});
        arguments.ensure_all_used();

        const auto count = in.integer<std::size_t>("n", 1, most_cards);
        in.newline();
        in.integers("a card", count, 0, high);
        in.newline();
    });
}
