// n uniform posts with x from -width to width, and y from r to r + height. A small box gives repeats and straight rows.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto posts = arguments.integer("n", 1, {{max_n}});
        const auto radius = arguments.integer("r", 1, {{max_coordinate}});
        const auto width = arguments.integer("width", 0, {{max_coordinate}});
        const auto height = arguments.integer("height", 0, {{max_coordinate}} - radius);

        out.line(posts, radius);
        for (std::int64_t post = 0; post < posts; ++post) {
            const std::int64_t x = random.integer(-width, width);
            out.line(x, radius + random.integer(0, height));
        }
    });
}
