#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        in.integer("n", 1, {{max_n}});
        in.integer("f", 1, {{max_fare}});
        in.integer("v", 1, {{max_note}});
        in.newline();
    });
}
