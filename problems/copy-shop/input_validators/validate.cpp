#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto orders = in.integer("T", 1, {{max_t}});
        in.newline();
        for (std::int64_t order = 0; order < orders; ++order) {
            const auto count = in.integer("n", 1, {{max_n}});
            in.integer("k", 1, {{max_k}});
            in.newline();
            for (std::int64_t printer = 0; printer < count; ++printer) {
                in.integer("s", 1, {{max_seconds}});
                in.integer("c", 0, {{max_cooling}});
                in.newline();
            }
        }
    });
}
