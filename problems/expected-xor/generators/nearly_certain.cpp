// n packets, each within `doubt` units of the last decimal place of being lost for sure or of arriving for sure.
// With many ordinary packets, every bit is set half of the time, which hides nearly every mistake.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        int certain = 1;
        for (int place = 0; place < {{places}}; ++place) certain *= 10;
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto most_doubt = arguments.integer<int>("doubt", 0, certain);

        out.line(count);
        for (std::int64_t packet = 0; packet < count; ++packet) {
            const auto number = random.integer(0, {{max_value}});
            const int doubt = random.integer<int>(0, most_doubt);
            const double units = random.chance(1, 2) ? certain - doubt : doubt;
            out.line(number, fixed(units / certain, {{places}}));
        }
    });
}
