#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto chests = in.integer("n", 1, {{max_n}});
        const auto rumours = in.integer("q", 1, {{max_q}});
        in.newline();
        for (std::int64_t rumour = 0; rumour < rumours; ++rumour) {
            in.integer("a", 1, chests);
            in.integer("b", 1, chests);
            in.integer("c", 0, {{max_value}});
            in.newline();
        }
    });
}
