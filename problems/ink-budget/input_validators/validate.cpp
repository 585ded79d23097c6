#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto orders = in.integer("T", 1, {{max_t}});
        in.newline();
        for (std::int64_t order = 0; order < orders; ++order) {
            const auto first = in.integer("l", 1, {{max_number}});
            in.integer("r", first, {{max_number}});
            in.integer("a", 0, {{max_drops}});
            in.integer("b", 0, {{max_drops}});
            in.newline();
        }
    });
}
