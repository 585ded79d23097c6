#include "stress/shrink/shrinker.hpp"

#include <algorithm>
#include <bit>

#include "stress/inputs/tokens.hpp"

namespace xorjudge {

Shrinking::Shrinking(JobGraph& jobs, Specimen start, Fails fails, Clock::time_point deadline)
    : jobs_(jobs), best_(std::move(start)), fails_(std::move(fails)), deadline_(deadline) {}

std::optional<std::size_t> Shrinking::take_first(std::size_t count, const Proposal& propose) {
    const auto test = [&](std::size_t index, const Abandon& is_moot) {
        auto specimen = propose(index);
        if (specimen && !(is_simpler(specimen->input, best_.input) && fails_(*specimen, is_moot))) specimen.reset();
        return specimen;
    };
    auto first = jobs_.first_found<Specimen>(count, test, [this] { return is_over(); });
    if (!first) return std::nullopt;
    best_ = std::move(first->second);
    ++steps_;
    return first->first;
}

void Shrinking::until_stuck(const std::function<void()>& round) {
    for (std::size_t before = steps_ + 1; steps_ != before && !is_over();) {
        before = steps_;
        round();
    }
}

// Bugs sit at small values and at powers of two, so those come first. Bisection over the bit width, and then over the
// value, ends at a number that fails where the one below does not, or after a few steps if there is no such edge.
void Shrinking::lower(std::uint64_t value, const std::function<std::optional<Specimen>(std::uint64_t)>& with) {
    const auto take_among = [&](std::vector<std::uint64_t> values) {
        std::erase_if(values, [&](std::uint64_t other) { return other >= value; });
        const auto taken = take_first(values.size(), [&](std::size_t i) { return with(values[i]); });
        if (taken) value = values[*taken];
        return taken.has_value();
    };
    if (take_among({0, 1, 2, 3}) || value <= 4) return;
    for (int low = 2, high = static_cast<int>(std::bit_width(value)); low < high && !is_over();) {
        const int middle = (low + high) / 2;
        const std::uint64_t power = std::uint64_t{1} << middle;
        if (take_among({power - 1, power, power + 1, power | (value & (power - 1))})) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    constexpr int most_misses = 6;
    std::uint64_t passes = std::bit_floor(value - 1);
    if (!take_among({value - 2, value - 1})) return;
    for (int misses = 0; passes + 1 < value && misses < most_misses && !is_over();) {
        const std::uint64_t middle = passes + (value - passes) / 2;
        if (take_among({middle})) continue;
        passes = middle;
        ++misses;
    }
}

}  // namespace xorjudge
