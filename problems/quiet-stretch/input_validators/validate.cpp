#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        in.integer<std::size_t>("k", 0, count);
        in.integer<std::size_t>("t", 1, count);
        in.newline();
        in.integers("a kind", count, 1, {{max_kind}});
        in.newline();
    });
}
