#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer("n", 1, {{max_n}});
        in.newline();
        for (std::int64_t waiting = 0; waiting < count; ++waiting) in.integer("a", 0, waiting);
        in.newline();
    });
}
