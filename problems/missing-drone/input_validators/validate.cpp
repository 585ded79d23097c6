#include <algorithm>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", {{min_n}}, {{max_n}});
        in.newline();
        auto left = in.integers("an id that left", count, 0, {{max_id}});
        in.newline();
        auto returned = in.integers("an id that came back", count - 1, 0, {{max_id}});
        in.newline();

        std::sort(left.begin(), left.end());
        std::sort(returned.begin(), returned.end());
        in.require(std::includes(left.begin(), left.end(), returned.begin(), returned.end()),
                   "an id came back more often than it left");
    });
}
