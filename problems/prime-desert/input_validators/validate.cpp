#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto first = in.integer("l", 1, {{max_post}});
        const auto last = in.integer("r", first, {{max_post}});
        in.require(last - first < {{max_width}}, "the part has more than {{max_width}} posts");
        in.integer("k", 0, {{max_k}});
        in.newline();
    });
}
