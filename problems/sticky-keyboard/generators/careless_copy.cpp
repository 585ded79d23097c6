// A text of n letters, and a copy that starts `skip` letters late and ends with as many new letters. In the copy,
// `slips` percent of the events are mistakes. A large skip takes the best path far from the diagonal of the table.
#include "generators/generator.hpp"
#include "generators/strings.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        std::vector<std::int64_t> penalties;
        for (const char* name : {"a", "b", "c", "d"}) penalties.push_back(arguments.integer(name, 1, {{max_cost}}));
        const auto length = arguments.integer<std::size_t>("n", 1, {{max_length}});
        const auto skip = arguments.integer_or<std::size_t>("skip", 0, length - 1, 0);
        const auto slips = arguments.integer<std::uint64_t>("slips", 0, 100);
        const auto alphabet = first_letters(arguments.integer<std::size_t>("letters", 1, 26));

        const std::string text = random_string(random, length, alphabet);
        std::string copy(1, text[skip]);
        for (const char letter : text.substr(skip + 1)) {
            if (!random.chance(slips, 100)) {
                copy += letter;
                continue;
            }
            // A missed, a wrong or an extra key. The last letter on the screen may then stick.
            copy += random_string(random, random.index(3), alphabet);
            copy.append(random.index(3), copy.back());
        }
        copy += random_string(random, skip, alphabet);
        out.line(penalties);
        out.line(text);
        out.line(copy.substr(0, {{max_length}}));
    });
}
