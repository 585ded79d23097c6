// The ids 0, step, 2 step, ..., coming back in order or reversed, without the first, the middle or the last one.
// Searches from the front are then long, and a step that is a power of two makes all the low bits alike.
#include <algorithm>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto count = arguments.integer("n", {{min_n}}, {{max_n}});
        const auto step = arguments.integer("step", 0, {{max_id}} / (count - 1));
        const auto missing = arguments.one_of("missing", {"first", "middle", "last"});
        const bool reversed = arguments.one_of("back", {"in-order", "reversed"}) == "reversed";

        std::vector<std::int64_t> ids;
        for (std::int64_t multiple = 0; multiple < count; ++multiple) ids.push_back(multiple * step);
        out.line(count);
        out.line(ids);
        ids.erase(ids.begin() + (missing == "first" ? 0 : missing == "middle" ? count / 2 : count - 1));
        if (reversed) std::reverse(ids.begin(), ids.end());
        out.line(ids);
    });
}
