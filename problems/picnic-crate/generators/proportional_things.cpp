// n things that weigh `rate` grams for each point of joy, plus up to `noise` grams. All joys are multiples of `step`.
// The capacity is the weight of a random half of the things, plus `slack`. Joy per gram then tells almost nothing, and
// single grams decide what fits. With a slack below `rate * step`, a search cannot prove that its best crate is full.
// With `odd=1`, the last thing has the most joy per gram, but a crate that holds it cannot be full.
#include <algorithm>
#include <vector>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto step = arguments.integer_or("step", 1, {{max_joy}}, 1);
        const auto most_joy = arguments.integer_or("max_v", step, {{max_joy}}, {{max_joy}});
        const auto rate = arguments.integer("rate", 1, {{max_weight}} / most_joy);
        const auto noise = arguments.integer_or("noise", 0, {{max_weight}} - rate * most_joy, 0);
        auto capacity = arguments.integer_or("slack", -{{max_weight}}, {{max_weight}}, 0);
        const bool has_odd_thing = arguments.integer_or("odd", 0, step + 2 <= most_joy ? 1 : 0, 0) == 1;

        std::vector<std::vector<std::int64_t>> things;
        for (std::int64_t thing = 0; thing < count; ++thing) {
            const auto joy = step * random.integer(1, most_joy / step);
            const auto weight = rate * joy + random.integer(0, noise);
            things.push_back({weight, joy});
            if (thing % 2 == 0) capacity += weight;
        }
        if (has_odd_thing) things.back() = {rate * (step + 1), step + 2};
        out.line(count, std::clamp<std::int64_t>(capacity, 1, {{max_weight}}));
        for (const auto& thing : things) out.line(thing);
    });
}
