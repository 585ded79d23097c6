// `subtask=1` and `subtask=2` add that subtask's limits.
#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto subtask = arguments.integer_or("subtask", 1, 3, 3);
        arguments.ensure_all_used();

        const auto guests = in.integer<std::size_t>("n", 1, subtask == 1 ? {{small_n}} : {{max_n}});
        in.newline();
        in.integers("a rent", guests, 0, {{max_cost}});
        in.newline();
        for (std::size_t guest = 0; guest < guests; ++guest) {
            const auto dislikes = in.integers("a dislike", guests, 0, subtask == 2 ? 0 : {{max_cost}});
            in.require(dislikes[guest] == 0, "guest ", guest + 1, " is their own rival");
            in.newline();
        }
    });
}
