// `subtask=1` and `subtask=2` add that subtask's limits.
#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto subtask = arguments.integer_or("subtask", 1, 3, 3);
        arguments.ensure_all_used();

        const auto count = in.integer<std::size_t>("n", 1, subtask == 1 ? {{small_n}} : {{max_n}});
        in.newline();
        in.word("the steps", count, count, subtask == 2 ? "." : ".x");
        in.newline();
    });
}
