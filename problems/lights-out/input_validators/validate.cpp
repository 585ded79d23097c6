#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto height = in.integer<std::size_t>("h", 1, {{max_side}});
        const auto width = in.integer<std::size_t>("w", 1, {{max_side}});
        in.newline();
        for (std::size_t row = 0; row < height; ++row) {
            in.word("a row", width, width, "01");
            in.newline();
        }
    });
}
