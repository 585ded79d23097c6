// n pieces, whose painting times are uniform in [min, paint] and whose drying times are uniform in [min, dry].
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", {{min_n}}, {{max_n}});
        const auto low = arguments.integer_or("min", 1, {{max_minutes}}, 1);
        const auto most_painting = arguments.integer_or("paint", low, {{max_minutes}}, {{max_minutes}});
        const auto most_drying = arguments.integer_or("dry", low, {{max_minutes}}, {{max_minutes}});

        out.line(count);
        for (std::int64_t piece = 0; piece < count; ++piece) {
            const std::int64_t painting = random.integer(low, most_painting);
            out.line(painting, random.integer(low, most_drying));
        }
    });
}
