// n panels, of which the first and the last are heavy, and the others weigh `light`. The zippers get shorter towards
// the middle, so that each is about equally good as the last one. Zipper number `best` is a little better.
#include <algorithm>
#include <vector>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr std::int64_t most = {{max_value}};
        const auto count = arguments.integer("n", 2, {{max_n}});
        const auto light = arguments.integer("light", 1, most / 2);
        const auto best = arguments.integer("best", 1, count - 1);

        std::vector<std::int64_t> weights(count, light);
        weights.front() = weights.back() = most;
        std::vector<std::int64_t> zippers;
        for (std::int64_t zipper = 1; zipper < count; ++zipper) {
            const std::int64_t lighter = most + light * (std::min(zipper, count - zipper) - 1);
            const std::int64_t saving = zipper == best ? 50 : random.integer(0, 20);
            zippers.push_back(most * (most - light) / (lighter - light) - saving);
        }
        out.line(count);
        out.line(weights);
        out.line(zippers);
    });
}
