#include <vector>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        in.newline();
        std::vector<bool> seen(count + 1);
        for (std::size_t read = 0; read < count; ++read) {
            const auto source = in.integer<std::size_t>("a register", 1, count);
            in.require(!seen[source], "register ", source, " occurs twice");
            seen[source] = true;
        }
        in.newline();
    });
}
