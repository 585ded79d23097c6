// `subtask=1` to `subtask=3` add that subtask's limits.
#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto subtask = arguments.integer_or("subtask", 1, 4, 4);
        arguments.ensure_all_used();
        const std::int64_t size_limit = subtask == 1 ? {{tiny_size}} : {{small_size}};

        const auto count = in.integer<std::size_t>("n", 1, subtask <= 2 ? size_limit : {{max_n}});
        const auto requests = in.integer("q", 1, subtask <= 2 ? size_limit : {{max_q}});
        in.newline();
        in.integers("a score", count, -{{max_score}}, {{max_score}});
        in.newline();
        bool has_question = false;
        for (std::int64_t request = 0; request < requests; ++request) {
            if (in.integer("the kind", 1, 2) == 1) {
                in.require(subtask != 3, "subtask 3 has no corrections");
                in.integer<std::size_t>("i", 1, count);
                in.integer("x", -{{max_score}}, {{max_score}});
            } else {
                const auto first = in.integer<std::size_t>("l", 1, count);
                in.integer<std::size_t>("r", first, count);
                has_question = true;
            }
            in.newline();
        }
        in.require(has_question, "no request is a question");
    });
}
