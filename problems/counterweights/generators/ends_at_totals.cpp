// Independent weights from [min, max]. The ends of the range are the totals of two random subsets, each with about half
// of the weights. With `range=inside`, both ends move inwards by 1 if there is room. With `range=point`, they are
// equal.
#include <algorithm>
#include <numeric>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto lightest = arguments.integer_or("min", 1, {{max_weight}}, 1);
        const auto heaviest = arguments.integer_or("max", lightest, {{max_weight}}, {{max_weight}});
        const auto range = arguments.one_of("range", {"between", "inside", "point"});

        auto weights = random_array(random, count, lightest, heaviest);
        const auto half = static_cast<std::ptrdiff_t>(count / 2);
        auto low = std::accumulate(weights.begin(), weights.begin() + half, std::int64_t{0});
        shuffle(random, weights);
        auto high = std::accumulate(weights.begin(), weights.begin() + half + 1, std::int64_t{0});
        shuffle(random, weights);
        if (low > high) std::swap(low, high);
        if (range == "point") high = low;
        if (range == "inside" && high - low >= 2) {
            ++low;
            --high;
        }
        out.line(count, low, high);
        out.line(weights);
    });
}
