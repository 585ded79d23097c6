// Cycles of `length` registers each, and one shorter cycle of any that are left. A cycle's registers are neighbours
// with `order=rising` or `order=falling`, and anywhere with `order=random`.
#include <algorithm>
#include <numeric>
#include <vector>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto length = arguments.integer<std::size_t>("length", 1, count);
        const auto order = arguments.one_of("order", {"rising", "falling", "random"});

        std::vector<std::size_t> registers(count);
        std::iota(registers.begin(), registers.end(), std::size_t{1});
        if (order == "falling") std::reverse(registers.begin(), registers.end());
        if (order == "random") shuffle(random, registers);
        std::vector<std::size_t> sources(count);
        for (std::size_t place = 0; place < count; ++place) {
            const bool closes_cycle = (place + 1) % length == 0 || place + 1 == count;
            sources[registers[place] - 1] = registers[closes_cycle ? place - place % length : place + 1];
        }
        out.line(count);
        out.line(sources);
    });
}
