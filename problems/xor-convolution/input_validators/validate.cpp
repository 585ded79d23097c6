#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const std::size_t length = std::size_t{1} << in.integer("k", 0, {{max_k}});
        in.newline();
        for (const char* name : {"a value of a", "a value of b"}) {
            in.integers(name, length, 0, {{modulus}} - 1);
            in.newline();
        }
    });
}
