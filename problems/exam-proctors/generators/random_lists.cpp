// Needs from `min` to `max`, and lists of 0 to k random rooms. Nothing is planted, so either answer can come up.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto rooms = arguments.integer<std::size_t>("r", 1, {{max_r}});
        const auto teachers = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto longest = arguments.integer<std::size_t>("k", 0, std::min(rooms, {{max_total}} / teachers));
        const auto low = arguments.integer_or("min", 1, {{max_n}}, 1);
        const auto high = arguments.integer("max", low, {{max_n}});

        out.line(rooms, teachers);
        out.line(random_array(random, rooms, low, high));
        for (std::size_t teacher = 0; teacher < teachers; ++teacher) {
            const std::size_t length = random.index(longest + 1);
            out.line(length, distinct_values<std::size_t>(random, length, 1, rooms));
        }
    });
}
