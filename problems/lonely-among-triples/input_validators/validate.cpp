#include "generators/lonely.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        in.require(count % 3 == 1, "n must be one more than a multiple of 3");
        in.newline();
        const std::string flaw = lonely_flaw(in.integers("a value", count, {{min_value}}, {{max_value}}), 1, 3);
        in.require(flaw.empty(), flaw);
        in.newline();
    });
}
