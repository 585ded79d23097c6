#include "generators/lonely.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 2, {{max_n}});
        in.require(count % 2 == 0, "n must be even");
        in.newline();
        const std::string flaw = lonely_flaw(in.integers("a value", count, 0, {{max_value}}), 2, 2);
        in.require(flaw.empty(), flaw);
        in.newline();
    });
}
