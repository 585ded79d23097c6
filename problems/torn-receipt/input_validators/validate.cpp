#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto receipts = in.integer("T", 1, {{max_t}});
        in.newline();
        for (std::int64_t receipt = 0; receipt < receipts; ++receipt) {
            in.integer("s", 1, {{max_value}});
            in.integer("x", 0, {{max_value}});
            in.newline();
        }
    });
}
