// The rooms have `places` places in all, each with a teacher who lists it, and there are `spare` more teachers. Each
// list is filled up to k rooms at random. If `short` is not 0, that many rooms are a hidden shortage: only their own
// teachers list them, and one of them needs one proctor more.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto rooms = arguments.integer<std::size_t>("r", 1, {{max_r}});
        const auto places = arguments.integer<std::size_t>("places", rooms, {{max_n}});
        const auto teachers = places + arguments.integer<std::size_t>("spare", 0, {{max_n}} - places);
        const auto length = arguments.integer<std::size_t>("k", 1, std::min(rooms, {{max_total}} / teachers));
        const auto short_rooms = arguments.integer_or<std::size_t>("short", 0, rooms, 0);

        auto needs = random_partition<std::size_t>(random, places, rooms);
        std::vector<std::vector<std::size_t>> lists;
        for (std::size_t room = 0; room < rooms; ++room) lists.insert(lists.end(), needs[room], {room});
        lists.resize(teachers);
        if (short_rooms > 0 && needs[0] < {{max_n}}) ++needs[0];
        const auto names = random_permutation(random, rooms);
        for (auto& list : lists) {
            const std::size_t first = !list.empty() && list[0] < short_rooms ? 0 : short_rooms;
            const std::size_t wanted = std::min(length, rooms - first);
            for (const std::size_t offset : random_permutation(random, rooms - first)) {
                if (list.size() < wanted && (list.empty() || list[0] != first + offset)) list.push_back(first + offset);
            }
            for (std::size_t& room : list) room = names[room] + 1;
            shuffle(random, list);
        }
        shuffle(random, lists);
        std::vector<std::size_t> named_needs(rooms);
        for (std::size_t room = 0; room < rooms; ++room) named_needs[names[room]] = needs[room];
        out.line(rooms, teachers);
        out.line(named_needs);
        for (const auto& list : lists) out.line(list.size(), list);
    });
}
