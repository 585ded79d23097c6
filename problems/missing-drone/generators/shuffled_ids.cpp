// n ids from [min, max], which may repeat, coming back in random order. The smallest, the largest or any is missing,
// or the one that left a little before the middle, which a search from either end finds late and a guess misses.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", {{min_n}}, {{max_n}});
        const auto low = arguments.integer_or("min", 0, {{max_id}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_id}}, {{max_id}});
        const auto missing = arguments.one_of("missing", {"any", "smallest", "largest", "middle"});

        auto ids = random_array(random, count, low, high);
        out.line(count);
        out.line(ids);
        const std::int64_t middle = ids[count * 8 / 17];
        shuffle(random, ids);
        if (missing == "middle") std::swap(ids.back(), *std::ranges::find(ids, middle));
        if (missing == "smallest") std::iter_swap(ids.rbegin(), std::min_element(ids.begin(), ids.end()));
        if (missing == "largest") std::iter_swap(ids.rbegin(), std::max_element(ids.begin(), ids.end()));
        ids.pop_back();
        out.line(ids);
    });
}
