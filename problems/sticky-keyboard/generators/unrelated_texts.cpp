// Independent texts of n and m letters, made of runs of up to `run` equal letters.
#include "generators/generator.hpp"
#include "generators/strings.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        std::vector<std::int64_t> penalties;
        for (const char* name : {"a", "b", "c", "d"}) penalties.push_back(arguments.integer(name, 1, {{max_cost}}));
        const auto alphabet = first_letters(arguments.integer<std::size_t>("letters", 1, 26));
        const auto run = arguments.integer_or<std::size_t>("run", 1, {{max_length}}, 1);

        out.line(penalties);
        for (const char* name : {"n", "m"}) {
            const auto length = arguments.integer<std::size_t>(name, 1, {{max_length}});
            out.line(string_of_runs(random, length, run, alphabet));
        }
    });
}
