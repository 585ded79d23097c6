#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        in.integer<std::uint64_t>("s", 0, UINT64_MAX);
        in.newline();
        const auto commands = in.integer("q", 1, {{max_q}});
        in.newline();
        for (std::int64_t command = 0; command < commands; ++command) {
            in.one_of("a command", {"on", "off", "flip", "test"});
            in.integer("k", 0, {{last_lamp}});
            in.newline();
        }
    });
}
