#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto subtask = arguments.integer_or("subtask", 1, 4, 4);
        arguments.ensure_all_used();
        const std::uint64_t largest_a = subtask == 1 ? (1U << {{small_bits}}) - 1 : UINT64_MAX;
        const std::uint64_t largest_b = subtask == 2 ? (1U << {{digit_bits}}) - 1 : largest_a;

        const auto pairs = in.integer("T", 1, subtask == 2 || subtask == 3 ? {{small_t}} : {{max_t}});
        in.newline();
        for (std::int64_t pair = 0; pair < pairs; ++pair) {
            in.integer<std::uint64_t>("a", 0, largest_a);
            in.integer<std::uint64_t>("b", 0, largest_b);
            in.newline();
        }
    });
}
