// An assignment and a shortage each prove themselves, and no input has both. So the jury's answer and the output are
// checked in the same way, and need not be compared.
#include <algorithm>

#include "generators/checker.hpp"

using namespace xorjudge::setter;

using Numbers = std::vector<std::size_t>;

void check_assignment(TokenReader& reader, const Numbers& needs, const std::vector<Numbers>& lists) {
    Numbers proctors(needs.size());
    for (std::size_t teacher = 0; teacher < lists.size(); ++teacher) {
        const auto room = reader.integer<std::size_t>("a teacher's room", 0, needs.size());
        if (room == 0) continue;
        reader.require(std::ranges::count(lists[teacher], room) > 0, "teacher ", teacher + 1, " did not list room ",
                       room);
        ++proctors[room - 1];
    }
    for (std::size_t room = 0; room < needs.size(); ++room) {
        reader.require(proctors[room] == needs[room], "room ", room + 1, " needs ", needs[room], " proctors, but has ",
                       proctors[room]);
    }
}

void check_shortage(TokenReader& reader, const Numbers& needs, const std::vector<Numbers>& lists) {
    const auto count = reader.integer<std::size_t>("the number of rooms", 1, needs.size());
    std::vector<bool> is_chosen(needs.size() + 1);
    std::size_t needed = 0;
    for (const std::size_t room : reader.integers<std::size_t>("a room", count, 1, needs.size())) {
        reader.require(!is_chosen[room], "room ", room, " is named twice");
        is_chosen[room] = true;
        needed += needs[room - 1];
    }
    std::size_t willing = 0;
    for (const Numbers& list : lists) {
        if (std::ranges::any_of(list, [&](std::size_t room) { return is_chosen[room]; })) ++willing;
    }
    reader.require(needed > willing, "these rooms need ", needed, " proctors, and ", willing, " teachers list them");
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const auto rooms = checker.input.integer<std::size_t>("r", 1, {{max_r}});
        std::vector<Numbers> lists(checker.input.integer<std::size_t>("n", 1, {{max_n}}));
        const Numbers needs = checker.input.integers<std::size_t>("d", rooms, 1, {{max_n}});
        for (Numbers& list : lists) {
            const auto length = checker.input.integer<std::size_t>("k", 0, rooms);
            list = checker.input.integers<std::size_t>("a room", length, 1, rooms);
        }
        for (TokenReader* reader : {&checker.answer, &checker.output}) {
            if (reader->one_of("the first word", {"YES", "NO"}) == "YES") {
                check_assignment(*reader, needs, lists);
            } else {
                check_shortage(*reader, needs, lists);
            }
            reader->expect_end();
        }
    });
}
