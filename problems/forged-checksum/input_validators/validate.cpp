#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto files = in.integer("T", 1, {{max_t}});
        in.newline();
        std::size_t total = 0;
        for (std::int64_t file = 0; file < files; ++file) {
            const auto length = in.integer<std::size_t>("n", 1, {{max_total}});
            total += length;
            in.require(total <= {{max_total}}, "the sum of n is too large");
            const std::int64_t top = std::int64_t{1} << in.integer("w", 1, {{max_w}});
            in.integer("g", top, 2 * top - 1);
            in.integer("t", 0, top - 1);
            in.newline();
            in.word("the file", length, length, "01");
            in.newline();
            in.word("the marks", length, length, "YN");
            in.newline();
        }
    });
}
