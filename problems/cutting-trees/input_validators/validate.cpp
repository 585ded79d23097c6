#include "generators/tree_check.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        in.newline();
        validate_tree(in, count);
    });
}
