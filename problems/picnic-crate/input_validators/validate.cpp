// `subtask=1` and `subtask=2` add that subtask's limits.
#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto subtask = arguments.integer_or("subtask", 1, 3, 3);
        arguments.ensure_all_used();

        const auto count = in.integer("n", 1, subtask == 1 ? {{small_n}} : {{max_n}});
        in.integer("c", 1, subtask == 2 ? {{small_capacity}} : {{max_weight}});
        in.newline();
        for (std::int64_t thing = 0; thing < count; ++thing) {
            in.integer("a weight", 1, {{max_weight}});
            in.integer("a joy", 1, {{max_joy}});
            in.newline();
        }
    });
}
