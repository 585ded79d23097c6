// Makes and checks lists in which a few "lonely" values occur once, and every other value a fixed number of times.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "generators/errors.hpp"
#include "generators/sequences.hpp"
#include "generators/text.hpp"

namespace xorjudge::setter {

/// Appends all but the first `lonely` of the distinct `values`, in order, until each occurs `copies` times.
inline void repeat_all_but_lonely(std::vector<std::int64_t>& values, std::size_t lonely, std::size_t copies) {
    const std::size_t distinct = values.size();
    ensure(lonely <= distinct, "cannot leave ", lonely, " of ", distinct, " values lonely");
    for (std::size_t copy = 1; copy < copies; ++copy) {
        for (std::size_t place = lonely; place < distinct; ++place) values.push_back(values[place]);
    }
}

/// Lists all but the last `lonely` of the distinct values `copies` times, in a new random order each time. The lonely
/// values stand a little before the middle, where a search from either end arrives late and a guess is unlikely to
/// look.
inline std::vector<std::int64_t> shuffled_rounds(Random& random, std::vector<std::int64_t> distinct, std::size_t lonely,
                                                 std::size_t copies) {
    ensure(lonely <= distinct.size(), "cannot leave ", lonely, " of ", distinct.size(), " values lonely");
    const std::vector<std::int64_t> answers(distinct.end() - static_cast<std::ptrdiff_t>(lonely), distinct.end());
    distinct.resize(distinct.size() - lonely);
    std::vector<std::int64_t> values;
    for (std::size_t round = 0; round < copies; ++round) {
        shuffle(random, distinct);
        values.insert(values.end(), distinct.begin(), distinct.end());
    }
    for (const std::int64_t answer : answers) {
        const auto size = static_cast<std::int64_t>(values.size());
        const auto place = random.integer<std::int64_t>(size * 44 / 100, size * 49 / 100);
        values.insert(values.begin() + place, answer);
    }
    return values;
}

/// Returns "" if exactly `lonely` values occur once and all others `copies` times, or else an error. O(n log n).
inline std::string lonely_flaw(std::vector<std::int64_t> values, std::size_t lonely, std::size_t copies) {
    std::sort(values.begin(), values.end());
    std::size_t found = 0;
    for (std::size_t start = 0, stop = 0; start < values.size(); start = stop) {
        while (stop < values.size() && values[stop] == values[start]) ++stop;
        if (stop - start == 1) {
            ++found;
        } else if (stop - start != copies) {
            return concat(values[start], " occurs ", stop - start, " times");
        }
    }
    return found == lonely ? std::string() : concat(found, " values occur once, but exactly ", lonely, " must");
}

}  // namespace xorjudge::setter
