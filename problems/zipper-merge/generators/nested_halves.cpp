// n panels whose zippers get `factor` times shorter at each level of a balanced tree, like the marks of a ruler. Every
// second panel is light, up to `light`. The best order then joins large pieces at many levels.
#include <algorithm>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto factor = arguments.integer("factor", 1, {{max_value}});
        const auto light = arguments.integer("light", 1, {{max_value}});

        std::vector<std::int64_t> weights;
        for (std::size_t panel = 0; panel < count; ++panel) {
            weights.push_back(random.integer(1, panel % 2 == 0 ? {{max_value}} : light));
        }
        std::vector<std::int64_t> zippers;
        for (std::size_t zipper = 1; zipper < count; ++zipper) {
            std::int64_t length = {{max_value}};
            for (std::size_t rest = zipper; rest % 2 == 0; rest /= 2) length /= factor;
            zippers.push_back(std::max<std::int64_t>(length, 1));
        }
        out.line(count);
        out.line(weights);
        out.line(zippers);
    });
}
