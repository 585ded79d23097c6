#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto posts = in.integer("n", 1, {{max_n}});
        const auto radius = in.integer("r", 1, {{max_coordinate}});
        in.newline();
        for (std::int64_t post = 0; post < posts; ++post) {
            in.integer("x", -{{max_coordinate}}, {{max_coordinate}});
            in.integer("y", radius, {{max_coordinate}});
            in.newline();
        }
    });
}
