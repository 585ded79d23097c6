// n random channels of `bits` bits, of which `extreme` percent are all zeros or all ones.
#include "generators/generator.hpp"
#include "generators/trie_shapes.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto bits = arguments.integer_or<int>("bits", 0, {{bits}}, {{bits}});
        const auto extreme_percent = arguments.integer_or<std::uint64_t>("extreme", 0, 100, 0);

        out.line(count);
        out.line(uniform_words(random, count, bits, extreme_percent));
    });
}
