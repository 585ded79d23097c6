#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto events = in.integer("q", 1, {{max_q}});
        in.newline();
        bool has_order = false;
        for (std::int64_t event = 0; event < events; ++event) {
            const bool is_order = in.integer("the kind", 1, 2) == 2;
            in.integer("x", 0, {{max_shade}});
            if (is_order) in.integer("k", 1, {{max_k}});
            in.newline();
            has_order = has_order || is_order;
        }
        in.require(has_order, "no event is an order");
    });
}
