#include <set>
#include <utility>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto roofs = in.integer("n", {{min_n}}, {{max_n}});
        const auto jumps = in.integer("m", 0, {{max_m}});
        in.newline();
        const auto different_roofs = [&] {
            const auto first = in.integer("a roof", 1, {{max_n}});
            const auto second = in.integer("a roof", 1, {{max_n}});
            in.require(first <= roofs && second <= roofs, "there is no such roof");
            in.require(first != second, "the two roofs must be different");
            in.newline();
            return std::pair{first, second};
        };
        std::set<std::pair<std::int64_t, std::int64_t>> seen;
        for (std::int64_t jump = 0; jump < jumps; ++jump) {
            const bool is_new = seen.insert(different_roofs()).second;
            in.require(is_new, "a jump is listed twice");
        }
        const auto starts = in.integer("q", 1, {{max_q}});
        in.newline();
        for (std::int64_t start = 0; start < starts; ++start) different_roofs();
    });
}
