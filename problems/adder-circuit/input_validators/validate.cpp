// A subtask passes its least L as `min_length=N`.
#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto least = arguments.integer_or("min_length", {{length_4}}, {{length_1}}, {{length_4}});
        arguments.ensure_all_used();
        in.integer("w", 1, {{max_width}});
        in.integer("L", least, {{length_1}});
        in.newline();
    });
}
