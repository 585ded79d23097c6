// q queries about uniform positions and words of n digits. `decode` percent of them give a word.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto digits = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto queries = arguments.integer("q", 1, {{max_q}});
        const auto decode_percent = arguments.integer<std::uint64_t>("decode", 0, 100);

        out.line(digits, queries);
        for (std::int64_t query = 0; query < queries; ++query) {
            if (random.chance(decode_percent, 100)) {
                out.line("decode", random_string(random, digits, "01"));
            } else {
                out.line("encode", random.integer(0, (std::int64_t{1} << digits) - 1));
            }
        }
    });
}
