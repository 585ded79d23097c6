// Every pair of pots up to `max`, for one d.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto high = arguments.integer("max", 0, 69);
        const auto slack = arguments.integer("d", 0, {{max_slack}});

        out.line((high + 1) * (high + 1));
        for (std::int64_t first = 0; first <= high; ++first) {
            for (std::int64_t second = 0; second <= high; ++second) out.line(first, second, slack);
        }
    });
}
