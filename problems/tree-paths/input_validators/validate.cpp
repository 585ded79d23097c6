#include "generators/tree_check.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto questions = in.integer("q", 1, {{max_q}});
        in.newline();
        validate_tree(in, count, [&] { in.integer("w", 0, {{max_key}}); });
        for (std::int64_t question = 0; question < questions; ++question) {
            in.integer<std::size_t>("s", 1, count);
            in.integer<std::size_t>("t", 1, count);
            in.newline();
        }
    });
}
