// At most n sizes that rise from `start`, shuffled. Each is the largest size that fits the one before it, or one more
// than that.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto percent = arguments.integer("p", 0, {{max_percent}});
        auto size = arguments.integer("start", 1, {{max_size}});

        std::vector<std::int64_t> sizes;
        while (sizes.size() < count && size <= {{max_size}}) {
            sizes.push_back(size);
            size = size * (100 + percent) / 100 + random.integer(0, 1);
        }
        shuffle(random, sizes);
        out.line(sizes.size(), percent);
        out.line(sizes);
    });
}
