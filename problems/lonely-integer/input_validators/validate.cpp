#include "generators/lonely.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        in.require(count % 2 == 1, "n must be odd");
        in.newline();
        const std::string flaw = lonely_flaw(in.integers("a value", count, 0, {{max_value}}), 1, 2);
        in.require(flaw.empty(), flaw);
        in.newline();
    });
}
