// n people, each of whom passes between `least` and `most` percent of the queue. The whole band makes every final order
// equally likely, so an array moves many people from whichever end it works.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto least = arguments.integer_or("least", 0, 100, 0);
        const auto most = arguments.integer_or("most", least, 100, 100);

        std::vector<std::int64_t> jumps;
        for (std::int64_t waiting = 0; waiting < count; ++waiting)
            jumps.push_back(random.integer(waiting * least / 100, waiting * most / 100));
        out.line(count);
        out.line(jumps);
    });
}
