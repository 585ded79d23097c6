#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        for (const char* name : {"a", "b", "c", "d"}) in.integer(name, 1, {{max_cost}});
        in.newline();
        for (const char* name : {"s", "t"}) {
            in.word(name, 1, {{max_length}});
            in.newline();
        }
    });
}
