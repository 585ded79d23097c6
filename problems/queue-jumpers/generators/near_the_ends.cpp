// n people, each of whom stands at most `reach` places from an end of the queue. The last person and `front` percent of
// the others choose the front end, and the last goes all the way.
#include <algorithm>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto reach = arguments.integer("reach", 0, {{max_n}});
        const auto front_percent = arguments.integer<std::uint64_t>("front", 0, 100);

        std::vector<std::int64_t> jumps;
        for (std::int64_t waiting = 0; waiting < count - 1; ++waiting) {
            const std::int64_t distance = random.integer(0, std::min(reach, waiting));
            jumps.push_back(random.chance(front_percent, 100) ? waiting - distance : distance);
        }
        jumps.push_back(count - 1);
        out.line(count);
        out.line(jumps);
    });
}
