#include <algorithm>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto rooms = in.integer<std::size_t>("r", 1, {{max_r}});
        const auto teachers = in.integer("n", 1, {{max_n}});
        in.newline();
        in.integers("d", rooms, 1, {{max_n}});
        in.newline();
        std::size_t total = 0;
        for (std::int64_t teacher = 0; teacher < teachers; ++teacher) {
            const auto length = in.integer<std::size_t>("k", 0, rooms);
            total += length;
            in.require(total <= {{max_total}}, "the lists are too long in all");
            auto list = in.integers<std::size_t>("a room", length, 1, rooms);
            std::ranges::sort(list);
            in.require(std::ranges::adjacent_find(list) == list.end(), "a list has a room twice");
            in.newline();
        }
    });
}
