// k jars, d spoonfuls, and `percent` of the most barrels for which a plan exists. At 100, no set of jars is spare.
#include <algorithm>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto jars = arguments.integer("k", {{min_k}}, {{max_k}});
        const auto spoonfuls = arguments.integer("d", 1, jars);
        const auto percent = arguments.integer("percent", 0, 100);

        std::int64_t most = 0;
        std::int64_t binomial = 1;  // k - 1 choose size
        for (std::int64_t size = 0; size <= spoonfuls; ++size) {
            most += binomial;
            binomial = binomial * (jars - 1 - size) / (size + 1);
        }
        out.line(std::max<std::int64_t>(1, most * percent / 100), jars, spoonfuls);
    });
}
