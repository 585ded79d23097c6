// A part of `width` posts that ends at a uniform post from `min` to `max`.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto width = arguments.integer("width", 1, {{max_width}});
        const auto highest = arguments.integer_or("max", width, {{max_post}}, {{max_post}});
        const auto lowest = arguments.integer_or("min", width, highest, width);
        const auto wells = arguments.integer("k", 0, {{max_k}});

        const auto last = random.integer(lowest, highest);
        out.line(last - width + 1, last, wells);
    });
}
