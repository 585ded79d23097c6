// Things of two kinds, with joys from `a - spread` to `a` and from `b - spread` to `b`. They weigh `rate` grams for
// each point of joy, plus up to `noise` grams. The capacity is the least weight that gives as much joy as `take_a`
// things of the first kind and `take_b` of the second. Very few sets reach that joy, and small exchanges do not lead to
// them. One more thing has the largest weight and joy, and goes on the back.
#include <algorithm>
#include <vector>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr std::int64_t each = ({{max_n}} - 1) / 2;
        const auto spread = arguments.integer_or("spread", 0, {{max_joy}} - 1, 0);
        const auto rate = arguments.integer("rate", 1, {{max_weight}} / {{max_joy}} / 2);
        const auto noise = arguments.integer_or("noise", 0, {{max_weight}} / 2, 0);

        std::vector<std::vector<std::int64_t>> things;
        std::int64_t target = 0;
        const auto add_kind = [&](std::int64_t most_joy, std::int64_t taken) {
            for (std::int64_t thing = 0; thing < each; ++thing) {
                const auto joy = random.integer(most_joy - spread, most_joy);
                things.push_back({rate * joy + random.integer(0, noise), joy});
                if (thing < taken) target += joy;
            }
        };
        const auto first_joy = arguments.integer("a", spread + 1, {{max_joy}});
        const auto second_joy = arguments.integer("b", spread + 1, {{max_joy}});
        add_kind(first_joy, arguments.integer("take_a", 1, each));
        add_kind(second_joy, arguments.integer("take_b", 1, each));

        std::vector<std::int64_t> lightest(target + 1, {{max_weight}});
        lightest[0] = 0;
        for (const auto& thing : things) {
            for (std::int64_t joy = target; joy >= thing[1]; --joy) {
                lightest[joy] = std::min(lightest[joy], lightest[joy - thing[1]] + thing[0]);
            }
        }
        things.push_back({{{max_weight}}, {{max_joy}}});
        shuffle(random, things);
        out.line(things.size(), lightest[target]);
        for (const auto& thing : things) out.line(thing);
    });
}
