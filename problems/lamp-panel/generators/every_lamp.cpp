// One command for each of the lamps 0 to `high` in turn, from the reading `start`.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto start = arguments.integer<std::uint64_t>("start", 0, UINT64_MAX);
        const auto high = arguments.integer_or("high", 0, {{last_lamp}}, {{last_lamp}});
        const auto word = arguments.one_of("command", {"on", "off", "flip", "test"});

        out.line(start);
        out.line(high + 1);
        for (std::int64_t lamp = 0; lamp <= high; ++lamp) out.line(word, lamp);
    });
}
