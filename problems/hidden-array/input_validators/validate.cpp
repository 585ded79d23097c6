// A subtask passes `queries_per_value=N` for q >= N n, and `small_k=1` for 2k <= n.
#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto per_value = arguments.integer_or<std::size_t>("queries_per_value", 1, {{queries_1}}, 1);
        const bool small_k = arguments.integer_or("small_k", 0, 1, 0) == 1;
        arguments.ensure_all_used();

        const auto count = in.integer<std::size_t>("n", 2, {{max_n}});
        const auto crowd = in.integer<std::size_t>("k", 1, small_k ? count / 2 : count - 1);
        in.require(crowd % 2 == 1, "k must be odd");
        in.integer<std::size_t>("q", per_value * count, {{queries_1}} * count);
        in.newline();
        in.integers("a value", count, 0, {{max_value}});
        in.newline();
    });
}
