// t fleets that share `total` call signs of `bits` bits at random. `extreme` percent are all zeros or all ones.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "generators/trie_shapes.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto fleets = arguments.integer<std::size_t>("t", 1, {{max_t}});
        const auto total = arguments.integer<std::size_t>("total", 2 * fleets, {{max_total}});
        const auto bits = arguments.integer_or<int>("bits", 0, {{bits}}, {{bits}});
        const auto extreme_percent = arguments.integer_or<std::uint64_t>("extreme", 0, 100, 0);

        out.line(fleets);
        for (const std::size_t count : random_partition<std::size_t>(random, total, fleets, 2)) {
            out.line(count);
            out.line(uniform_words(random, count, bits, extreme_percent));
        }
    });
}
