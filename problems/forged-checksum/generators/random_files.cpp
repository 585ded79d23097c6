// t random files of n bits, each with `marked` marks and a random target. With about w marks, some targets can be
// reached and some cannot. The key is random, or the smallest, or the largest, or 2^w + 1, whose effects repeat.
#include <string>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto files = arguments.integer<std::size_t>("t", 1, {{max_t}});
        const auto length = arguments.integer<std::size_t>("n", 1, {{max_total}} / files);
        const auto marked = arguments.integer<std::size_t>("marked", 0, length);
        const auto width = arguments.integer("w", 1, {{max_w}});
        const auto kind = arguments.one_of("key", {"random", "smallest", "largest", "rotating"});

        const std::int64_t top = std::int64_t{1} << width;
        out.line(files);
        for (std::size_t file = 0; file < files; ++file) {
            std::int64_t key = top;
            if (kind == "random") key += random.integer(0, top - 1);
            if (kind == "largest") key += top - 1;
            if (kind == "rotating") key += 1;
            out.line(length, width, key, random.integer(0, top - 1));
            out.line(random_string(random, length, "01"));
            std::string marks = std::string(marked, 'Y') + std::string(length - marked, 'N');
            shuffle(random, marks);
            out.line(marks);
        }
    });
}
