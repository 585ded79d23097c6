#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto fairs = in.integer("T", 1, {{max_t}});
        in.newline();
        std::int64_t total = 0;
        for (std::int64_t fair = 0; fair < fairs; ++fair) {
            total += in.integer("n", 1, {{max_n}});
            in.require(total <= {{max_n}}, "the sum of n exceeds {{max_n}}");
            const auto guests = in.integer("m", 1, {{max_n}});
            in.integer("c", 1, {{max_n}});
            in.integer("k", 0, guests);
            in.newline();
        }
    });
}
