#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto questions = in.integer("T", 1, {{max_t}});
        in.newline();
        for (std::int64_t question = 0; question < questions; ++question) {
            const auto available = in.integer("a", 1, {{max_mask}});
            const auto roster = in.integer("x", 1, {{max_mask}});
            in.require((roster & ~available) == 0, "a worker in the roster is not available");
            in.newline();
        }
    });
}
