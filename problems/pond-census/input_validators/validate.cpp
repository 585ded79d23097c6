#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto rows = in.integer<std::size_t>("r", 1, {{max_side}});
        const auto columns = in.integer<std::size_t>("c", 1, {{max_side}});
        in.newline();
        for (std::size_t row = 0; row < rows; ++row) {
            in.word("a row", columns, columns, "W.");
            in.newline();
        }
    });
}
