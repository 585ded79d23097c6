#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto safes = in.integer("T", 1, {{max_t}});
        in.newline();
        for (std::int64_t safe = 0; safe < safes; ++safe) {
            for (const char* dial : {"A", "B", "C"}) in.integer(dial, 0, {{max_dial}});
            in.integer("S", 0, {{max_spring}});
            in.newline();
        }
    });
}
