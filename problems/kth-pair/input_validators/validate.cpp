#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto subtask = arguments.integer_or("subtask", 1, 4, 4);
        arguments.ensure_all_used();
        const int bits = subtask == 3 ? {{small_bits}} : {{bits}};

        const auto count = in.integer<std::size_t>("n", 2, subtask == 1 ? {{small_n}} : {{max_n}});
        in.integer<std::uint64_t>("k", 1, subtask == 2 ? 1 : count * (count - 1) / 2);
        in.newline();
        in.integers("a number", count, 0, (std::int64_t{1} << bits) - 1);
        in.newline();
    });
}
