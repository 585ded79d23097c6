#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer("n", 1, {{max_n}});
        in.newline();
        for (std::int64_t guest = 0; guest < count; ++guest) {
            const auto arrival = in.integer("a", 0, {{max_time}} - 1);
            const auto departure = in.integer("b", 1, {{max_time}});
            in.require(arrival < departure, "a guest must leave after arriving");
            in.newline();
        }
    });
}
