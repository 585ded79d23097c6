#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer("n", 1, {{max_n}});
        in.integer("d", 1, {{max_day}});
        in.newline();
        for (std::int64_t stall = 0; stall < count; ++stall) {
            const auto first = in.integer("l", 1, {{max_day}});
            const auto last = in.integer("r", 1, {{max_day}});
            in.require(first <= last, "a stall closes before it opens");
            in.newline();
        }
    });
}
