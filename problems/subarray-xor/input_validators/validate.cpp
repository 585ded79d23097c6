// `subtask=1` and `subtask=2` add that subtask's limits.
#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto subtask = arguments.integer_or("subtask", 1, 3, 3);
        arguments.ensure_all_used();
        const std::size_t longest = subtask == 1 ? {{small_n}} : {{max_n}};
        const std::int64_t highest = subtask == 2 ? {{small_value}} : {{max_value}};

        const auto count = in.integer<std::size_t>("n", 1, longest);
        in.integer("k", 0, highest);
        in.newline();
        in.integers("a value", count, 0, highest);
        in.newline();
    });
}
