// The letters form `groups` pairs, and no letter may be followed by a letter of an earlier pair. So an allowed plate
// uses only one pair, and the automaton has several strongly connected components that all count. Each pair also gets
// one uniform word of its own.
#include "generators/generator.hpp"
#include "generators/strings.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto places = arguments.integer("n", 1, {{max_n}});
        const auto groups = arguments.integer<std::size_t>("groups", 2, 4);

        const std::string letters(first_letters(2 * groups));
        const std::size_t length = ({{max_total}} - 4 * groups * (groups - 1)) / groups;
        std::vector<std::string> words;
        for (std::size_t later = 0; later < letters.size(); ++later) {
            for (std::size_t earlier = 0; earlier < later - later % 2; ++earlier) {
                words.push_back(std::string{letters[later], letters[earlier]});
            }
            if (later % 2 == 0) words.push_back(random_string(random, length, letters.substr(later, 2)));
        }
        out.line(places, letters.size(), words.size());
        for (const std::string& word : words) out.line(word);
    });
}
