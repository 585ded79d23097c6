#include <set>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto visitors = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto events = in.integer("q", 1, {{max_q}});
        in.newline();
        const auto badges = in.integers("a badge", visitors, 0, {{max_badge}});
        in.newline();
        std::multiset<std::int64_t> hall(badges.begin(), badges.end());
        for (std::int64_t event = 0; event < events; ++event) {
            const bool enters = in.integer("the kind", 1, 2) == 1;
            const auto badge = in.integer("x", 0, {{max_badge}});
            if (enters) {
                hall.insert(badge);
            } else {
                in.require(!hall.extract(badge).empty(), "nobody in the hall has the number ", badge);
            }
            in.newline();
        }
    });
}
