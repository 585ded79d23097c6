#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto members = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto events = in.integer("q", 1, {{max_q}});
        in.newline();
        // A member of age x in the year y is counted at x - y + max_years, which never changes.
        constexpr std::int64_t oldest = {{max_age}} + {{max_years}};
        std::vector<int> registry(oldest + 1);
        std::int64_t years_left = {{max_years}};
        for (const auto age : in.integers("a first age", members, 0, {{max_age}})) ++registry[age + years_left];
        in.newline();
        for (std::int64_t event = 0; event < events; ++event) {
            const auto kind = in.integer("the kind", 1, 3);
            if (kind == 1) {
                ++registry[in.integer("the age at joining", 0, {{max_age}}) + years_left];
            } else if (kind == 2) {
                const std::int64_t entry = in.integer("the age at leaving", 0, oldest) + years_left;
                in.require(entry <= oldest && registry[entry] > 0, "no member has this age");
                --registry[entry];
            } else {
                years_left -= in.integer("d", 1, {{max_years}});
                in.require(years_left >= 0, "too many birthdays pass");
            }
            in.newline();
        }
        in.require(years_left < {{max_years}}, "no birthday passes");
    });
}
