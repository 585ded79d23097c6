// `subtask=1` and `subtask=2` add that subtask's limits.
#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto subtask = arguments.integer_or("subtask", 1, 3, 3);
        arguments.ensure_all_used();
        const std::size_t most_lamps = subtask == 1 ? {{small_size}} : {{max_n}};
        const std::int64_t most_operations = subtask == 1 ? {{small_size}} : {{max_q}};

        const auto count = in.integer<std::size_t>("n", 1, most_lamps);
        const auto operations = in.integer("q", 1, most_operations);
        in.newline();
        in.integers("a brightness", count, 0, {{max_value}});
        in.newline();
        bool has_reading = false;
        for (std::int64_t operation = 0; operation < operations; ++operation) {
            const bool is_flip = in.integer("the kind", 1, 2) == 1;
            const auto first = in.integer<std::size_t>("l", 1, count);
            const auto last = in.integer<std::size_t>("r", first, count);
            if (is_flip && subtask == 2) in.require(first == 1 && last == count, "a flip must cover the whole strip");
            if (is_flip) in.integer("x", 0, {{max_value}});
            in.newline();
            has_reading = has_reading || !is_flip;
        }
        in.require(has_reading, "no operation is a reading");
    });
}
