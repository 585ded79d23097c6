// `subtask=1` to `subtask=3` add that subtask's limits.
#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto subtask = arguments.integer_or("subtask", 1, 4, 4);
        arguments.ensure_all_used();
        const std::int64_t most_books = subtask == 1 ? {{tiny_n}} : subtask == 4 ? {{max_n}} : {{small_n}};

        const auto count = in.integer("n", 1, most_books);
        in.newline();
        std::int64_t first_due = 0;
        for (std::int64_t book = 0; book < count; ++book) {
            in.integer("t", 1, {{max_minutes}});
            const auto due = in.integer("d", 1, {{max_minutes}});
            if (book == 0) first_due = due;
            in.require(subtask != 2 || due == first_due, "the due times are not all equal");
            in.newline();
        }
    });
}
