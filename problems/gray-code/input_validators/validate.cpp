#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto digits = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto queries = in.integer("q", 1, {{max_q}});
        in.newline();
        for (std::int64_t query = 0; query < queries; ++query) {
            if (in.one_of("a query", {"encode", "decode"}) == "encode") {
                in.integer("k", 0, (std::int64_t{1} << digits) - 1);
            } else {
                in.word("w", digits, digits, "01");
            }
            in.newline();
        }
    });
}
