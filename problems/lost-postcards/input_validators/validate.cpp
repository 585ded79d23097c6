#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        in.one_of("the run", {"send"});
        const auto reports = in.integer("T", 1, {{max_t}});
        const auto length = in.integer<std::size_t>("n", 1, (1 << {{max_b}}) - 1);
        const auto largest = (std::size_t{1} << in.integer("b", 1, {{max_b}})) - 1;
        in.require(length <= largest, "n must be less than 2^b");
        in.newline();
        for (std::int64_t report = 0; report < reports; ++report) {
            in.integers<std::size_t>("a number", length, 0, largest);
            in.newline();
        }
    });
}
