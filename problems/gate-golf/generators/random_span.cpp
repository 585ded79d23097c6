// m different random rows from a random space of the given rank. At a low rank, most rows are the XOR of two others. At
// rank n, the table has no pattern at all.
#include <algorithm>
#include <bit>
#include <string>

#include "generators/generator.hpp"
#include "generators/subspaces.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto inputs = arguments.integer<unsigned>("n", {{min_n}}, {{max_n}});
        const auto rank = arguments.integer<unsigned>("rank", 3, inputs);
        const std::size_t usable = (std::size_t{1} << rank) - rank - 1;
        const auto count = arguments.integer<std::size_t>("m", {{min_m}}, std::min<std::size_t>({{max_m}}, usable));
        out.line(inputs, count, arguments.integer("par", 1, {{max_par}}));

        const auto basis = random_subspace(random, rank, inputs);
        std::vector<std::uint64_t> rows;
        while (rows.size() < count) {
            const std::uint64_t row = random_member(random, basis);
            if (std::popcount(row) < 2 || std::ranges::count(rows, row) > 0) continue;
            rows.push_back(row);
            std::string text;
            for (unsigned input = 0; input < inputs; ++input) text += (row >> input & 1) != 0 ? '1' : '0';
            out.line(text);
        }
    });
}
