#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto pairs = in.integer("T", 1, {{max_t}});
        in.newline();
        for (std::int64_t pair = 0; pair < pairs; ++pair) {
            for (int wire = 0; wire < 2; ++wire) {
                const auto from = in.integers("a coordinate", 2, -{{max_coordinate}}, {{max_coordinate}});
                const auto to = in.integers("a coordinate", 2, -{{max_coordinate}}, {{max_coordinate}});
                in.require(from != to, "the ends of a wire are the same point");
            }
            in.newline();
        }
    });
}
