// A squeezed text of `length` characters, with counts from `min` to `max` of every magnitude. The q positions lie in
// the first `laps` + 1 showings: anywhere, at the first or last letter of a piece, or at an end of the text.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto length = arguments.integer<std::size_t>("length", 1, {{max_length}});
        const auto fewest = arguments.integer_or("min", 1, {{max_count}}, 1);
        const auto most = arguments.integer("max", fewest, {{max_count}});
        const auto questions = arguments.integer<std::size_t>("q", 1, {{max_q}});
        const auto laps = arguments.integer_or("laps", 0, {{max_position}}, {{max_position}});
        const auto where = arguments.one_of("at", {"any", "borders", "ends"});

        std::string text;
        std::vector<std::int64_t> borders;
        std::int64_t total = 0;
        while (text.size() < length) {
            auto count = random.any_magnitude(fewest, most);
            if (text.size() + std::to_string(count).size() >= length) count = 1;
            if (count > 1) text += std::to_string(count);
            text += random_string(random, 1);
            borders.push_back(total + 1);
            total += count;
            borders.push_back(total);
        }
        if (where == "ends") borders = {1, total};

        std::vector<std::int64_t> positions(questions);
        for (std::int64_t& position : positions) {
            position = where == "any" ? random.integer(1, total) : random.pick(borders);
            position += total * random.integer(0, std::min(laps, ({{max_position}} - position) / total));
        }
        out.line(text);
        out.line(questions);
        out.line(positions);
    });
}
