#include "stress/inputs/value_shapes.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/assertion.hpp"

namespace xorjudge::stress {
namespace {

// The numbers of buckets that libstdc++ gives a table as it grows. It moves to the next when it has more keys than
// that.
constexpr std::array<std::uint64_t, 17> bucket_counts{13,    29,    59,    127,   257,    541,    1109,   2357,   5087,
                                                      10273, 20753, 42043, 85229, 172933, 351061, 712697, 1447153};

std::uint64_t uniform_value(ValueRange range, Rng& rng) {
    const std::uint64_t span = range.high - range.low;
    return span == UINT64_MAX ? rng.next() : range.low + rng.up_to(span);
}

// The part of the range that is at most `radius` away from `centre`.
ValueRange range_around(std::uint64_t centre, std::uint64_t radius, ValueRange range) {
    return {centre - std::min(radius, centre - range.low), centre + std::min(radius, range.high - centre)};
}

// One bit, a few bits, or all of the lowest bits. High bits are likelier, because they decide the order of the values.
std::uint64_t pick_bits(std::uint64_t highest_bit, Rng& rng) {
    const auto one_bit = [&] { return std::uint64_t{1} << (highest_bit - rng.log_uniform(highest_bit)); };
    const std::uint64_t kind = rng.up_to(3);
    std::uint64_t mask = one_bit();
    if (kind == 0) return mask > 1 ? mask - 1 : mask;
    for (std::uint64_t more = kind == 1 ? 1 + rng.log_uniform(highest_bit) : 0; more > 0; --more) mask |= one_bit();
    return mask;
}

Values with_fixed_bits(std::size_t count, ValueRange range, Rng& rng) {
    if (range.high == 0) return {};
    const std::uint64_t mask = pick_bits(static_cast<std::uint64_t>(std::bit_width(range.high)) - 1, rng);
    const std::array set_bit_choices{std::uint64_t{0}, mask, mask & rng.next()};
    const std::uint64_t set_bits = rng.pick(set_bit_choices);
    Values values;
    for (std::size_t attempts = 0; values.size() < count; ++attempts) {
        if (attempts > 8 * count + 64) return {};
        const std::uint64_t value = (uniform_value(range, rng) & ~mask) | set_bits;
        if (value >= range.low && value <= range.high) values.push_back(value);
    }
    return values;
}

Values in_clusters(std::size_t count, ValueRange range, Rng& rng) {
    std::vector<ValueRange> clusters(2 + rng.log_uniform(30));
    const std::uint64_t radius = rng.log_uniform((range.high - range.low) / (8 * clusters.size()));
    for (ValueRange& cluster : clusters) cluster = range_around(uniform_value(range, rng), radius, range);
    Values values(count);
    for (std::uint64_t& value : values) value = uniform_value(rng.pick(clusters), rng);
    return values;
}

// The span is at an end of the range, around a power of two, or anywhere.
Values in_small_span(std::size_t count, ValueRange range, Rng& rng) {
    const std::uint64_t anywhere = uniform_value(range, rng);
    const std::array centres{range.low, range.high, std::max(range.low, std::bit_floor(anywhere)), anywhere};
    const std::uint64_t centre = rng.pick(centres);
    const ValueRange span = range_around(centre, 1 + rng.log_uniform(4 * count), range);
    Values values(count);
    for (std::uint64_t& value : values) value = uniform_value(span, rng);
    return values;
}

// An integer is its own hash, so the multiples of the number of buckets collide. This takes the number that costs the
// most steps. The multiples repeat if more of them would leave the range or make the table grow.
Values colliding_in_unordered_map(std::size_t count, ValueRange range) {
    std::uint64_t best_buckets = 0;
    std::uint64_t best_keys = 0;
    std::uint64_t most_steps = 0;
    for (std::size_t i = 1; i < bucket_counts.size(); ++i) {
        const std::uint64_t buckets = bucket_counts[i];
        const std::uint64_t keys = std::min<std::uint64_t>({count, buckets, (range.high - range.low) / buckets});
        const std::uint64_t keys_before_growing = bucket_counts[i - 1];
        const std::uint64_t steps = keys > keys_before_growing ? (count - keys_before_growing) * keys : 0;
        if (steps <= most_steps) continue;
        best_buckets = buckets;
        best_keys = keys;
        most_steps = steps;
    }
    if (most_steps == 0) return {};
    Values values(count);
    for (std::size_t i = 0; i < count; ++i) values[i] = range.low + i % best_keys * best_buckets;
    return values;
}

// A dict looks for a small key in the slots i, 5i + 1, and so on. The first values fill the slots that the key 1
// visits, and all the other values are 1. After slot 1, CPython goes to slot 6 and PyPy goes to slot 7.
Values colliding_in_dict(std::size_t count, ValueRange range) {
    if (range.low > 1 || range.high < 2) return {};
    const std::uint64_t slots = std::bit_floor(std::min<std::uint64_t>(2 * count, range.high - 1));
    if (slots < 32) return {};
    const std::size_t keys = slots / 3 + 2;  // just enough to make the table grow to that size
    Values values{slots + 1};
    std::unordered_set<std::uint64_t> taken{0, 1};
    for (std::array<std::uint64_t, 2> probes{6, 7}; values.size() < keys;) {
        for (std::uint64_t& slot : probes) {
            if (taken.insert(slot).second) values.push_back(slot);
            slot = (5 * slot + 1) % slots;
        }
    }
    values.resize(count, 1);
    return values;
}

}  // namespace

std::string_view to_string(ValueShape shape) {
    switch (shape) {
        case ValueShape::fixed_bits: return "values that agree in some bits";
        case ValueShape::unordered_map_collisions: return "values that collide in std::unordered_map";
        case ValueShape::dict_collisions: return "values that collide in Python's dict";
        case ValueShape::clusters: return "values in clusters";
        case ValueShape::small_span: return "values from a small span";
    }
    return {};
}

Values draw_values(ValueShape shape, std::size_t count, ValueRange range, Rng& rng) {
    XORJUDGE_ASSERT(range.low <= range.high);
    switch (shape) {
        case ValueShape::fixed_bits: return with_fixed_bits(count, range, rng);
        case ValueShape::unordered_map_collisions: return colliding_in_unordered_map(count, range);
        case ValueShape::dict_collisions: return colliding_in_dict(count, range);
        case ValueShape::clusters: return in_clusters(count, range, rng);
        case ValueShape::small_span: return in_small_span(count, range, rng);
    }
    return {};
}

}  // namespace xorjudge::stress
