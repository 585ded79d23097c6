#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const std::string time = in.word("the time", 5, 5, "0123456789:");
        in.require(time.find(':') == 2 && time.rfind(':') == 2, "the time must have the form HH:MM");
        in.require(time.substr(0, 2) <= "23", "the hour must be at most 23");
        in.require(time.substr(3) <= "59", "the minute must be at most 59");
        in.newline();
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        in.newline();
        in.integers("a step", count, 1, {{max_minutes}});
        in.newline();
    });
}
