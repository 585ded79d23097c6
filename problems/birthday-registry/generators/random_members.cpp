// n members and q events, over which `years` birthdays pass. About `waits` percent of the events, and the last one, let
// time pass. Ages are at most `max`. They are uniform, or just below powers of two so that long carries come soon, or
// distinct at first so that none cancel.
#include <algorithm>
#include <bit>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto members = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto events = arguments.integer<std::size_t>("q", 1, {{max_q}});
        const auto years = arguments.integer("years", 1, {{max_years}});
        const auto wait_percent = arguments.integer<std::uint64_t>("waits", 0, 100);
        const auto oldest = arguments.integer_or("max", 0, {{max_age}}, {{max_age}});
        const auto shape = arguments.one_of("ages", {"uniform", "before-carries", "distinct"});

        const auto new_age = [&] {
            if (shape != "before-carries") return random.integer(0, oldest);
            const std::int64_t power = std::bit_floor(random.any_magnitude<std::uint64_t>(0, oldest));
            return power - random.any_magnitude(0, std::min<std::int64_t>(power, 8));
        };
        std::vector<std::int64_t> first_ages;  // the ages in the year 0, which are negative for those born later
        if (shape == "distinct") first_ages = distinct_values(random, members, 0, oldest);
        while (first_ages.size() < members) first_ages.push_back(new_age());
        out.line(members, events);
        out.line(first_ages);

        std::vector<bool> is_wait(events, true);
        std::int64_t waits = 1;
        for (std::size_t event = 0; event + 1 < events; ++event) {
            is_wait[event] = waits < years && random.chance(wait_percent, 100);
            if (is_wait[event]) ++waits;
        }
        auto lengths = random_partition(random, years, waits);
        std::int64_t year = 0;
        for (const bool time_passes : is_wait) {
            if (time_passes) {
                out.line(3, lengths.back());
                year += lengths.back();
                lengths.pop_back();
            } else if (!first_ages.empty() && random.chance(1, 2)) {
                std::swap(first_ages[random.index(first_ages.size())], first_ages.back());
                out.line(2, first_ages.back() + year);
                first_ages.pop_back();
            } else {
                first_ages.push_back(new_age() - year);
                out.line(1, first_ages.back() + year);
            }
        }
    });
}
