#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto length = in.integer<std::size_t>("n", 1, {{max_n}});
        in.integer<std::size_t>("m", 1, length);
        in.newline();
        in.word("the pattern", length, length);
        in.newline();
    });
}
