// Separate groups that mislead the rule "fewest choices first". A group has two blocks, each of k rooms and k teachers
// who list them all. But one teacher of the first block lists only one of its rooms, and one room of the second block,
// which only one other teacher lists. That teacher and that room have the fewest choices, and must not be paired.
// A separate row of `stairs` rooms follows, in which teacher i lists the k rooms from room i on. Random repairs fail
// there.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr std::size_t most = std::min({{max_r}}, {{max_n}});
        const auto size = arguments.integer<std::size_t>("k", 2, {{max_total}} / most);
        const auto grouped = 2 * size * arguments.integer<std::size_t>("groups", 1, most / (2 * size));
        const auto rooms = grouped + arguments.integer_or<std::size_t>("stairs", 0, most - grouped, 0);

        const auto names = random_permutation(random, rooms, 1);
        std::vector<std::vector<std::size_t>> lists;
        for (auto first = names.begin(); first != names.begin() + grouped; first += 2 * size) {
            const auto second = first + size;
            lists.push_back({*first, *second});
            for (std::size_t teacher = 1; teacher < size; ++teacher) lists.emplace_back(first, second);
            lists.emplace_back(second, second + size);
            for (std::size_t teacher = 1; teacher < size; ++teacher) lists.emplace_back(second + 1, second + size);
        }
        for (std::size_t room = grouped; room < rooms; ++room) {
            lists.emplace_back(names.begin() + room, names.begin() + std::min(room + size, rooms));
        }
        shuffle(random, lists);
        out.line(rooms, rooms);
        out.line(std::vector<int>(rooms, 1));
        for (auto& list : lists) {
            shuffle(random, list);
            out.line(list.size(), list);
        }
    });
}
