// n steps, in runs of 0 to `creaky` creaky steps and runs of 1 to `quiet` quiet ones. A run of up to five creaky steps
// can be crossed, so the answer is seldom 0, as it would be for independent steps.
#include <string>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto creaky = arguments.integer<std::size_t>("creaky", 0, {{max_n}});
        const auto quiet = arguments.integer<std::size_t>("quiet", 1, {{max_n}});

        std::string steps;
        while (steps.size() < count) {
            steps.append(random.integer<std::size_t>(0, creaky), 'x');
            steps.append(random.integer<std::size_t>(1, quiet), '.');
        }
        steps.resize(count);
        out.line(count);
        out.line(steps);
    });
}
