// r rooms in a row and r teachers. Teacher i lists the k rooms from room i on, so there is only one assignment, and
// repairs are long. If the last room needs two proctors, and k and r are above 1, only the whole row is a shortage.
// The rooms are numbered forwards, backwards or at random.
#include <algorithm>
#include <numeric>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto rooms = arguments.integer<std::size_t>("r", 1, std::min({{max_r}}, {{max_n}}));
        const auto length = arguments.integer<std::size_t>("k", 1, std::min(rooms, {{max_total}} / rooms));
        const auto order = arguments.one_of("order", {"forwards", "backwards", "random"});

        std::vector<std::size_t> names(rooms);
        std::iota(names.begin(), names.end(), 1);
        if (order == "backwards") std::ranges::reverse(names);
        if (order == "random") shuffle(random, names);
        std::vector<int> needs(rooms, 1);
        needs[names.back() - 1] = arguments.integer<int>("last", 1, 2);
        out.line(rooms, rooms);
        out.line(needs);
        for (const std::size_t first : random_permutation(random, rooms)) {
            std::vector<std::size_t> list(names.begin() + first, names.begin() + std::min(first + length, rooms));
            shuffle(random, list);
            out.line(list.size(), list);
        }
    });
}
