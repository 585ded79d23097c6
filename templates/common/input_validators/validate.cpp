#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        // A subtask can lower the bound, with input_validator_args.
        Arguments arguments(argc, argv);
        in.integer("x", 1, arguments.integer_or("max", 1, {{max_x}}, {{max_x}}));
        in.newline();
    });
}
