// Random arrays, distinct values, shuffles, permutations, partitions and strings.
// Each is uniform over everything that fits the request, and takes time and memory in proportion to its result.
#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "generators/errors.hpp"
#include "generators/random.hpp"

namespace xorjudge::setter {
namespace detail {

/// Rejects a huge count before it exhausts memory. It is usually a negative number converted to unsigned.
inline void ensure_count(std::uint64_t count) {
    ensure(count <= INT32_MAX, "cannot make ", count, " items: the count is too large, or was negative");
}

/// The array 0, 1, 2, ... with up to 2^64 elements. Only the elements that were changed are stored.
class SparseIdentity {
public:
    explicit SparseIdentity(std::size_t max_touched) : slots_(std::bit_ceil(max_touched + max_touched / 2 + 2)) {}

    std::uint64_t get(std::uint64_t place) const {
        const Slot& slot = slots_[find(place)];
        return slot.place == 0 ? place : slot.value;
    }

    /// `place` is never 0, which marks a free slot.
    void set(std::uint64_t place, std::uint64_t value) { slots_[find(place)] = {place, value}; }

private:
    struct Slot {
        std::uint64_t place = 0;
        std::uint64_t value = 0;
    };

    std::size_t find(std::uint64_t place) const {
        const std::size_t mask = slots_.size() - 1;
        auto slot = static_cast<std::size_t>((place * 0x9e3779b97f4a7c15) >> std::countl_zero(std::uint64_t{mask}));
        while (slots_[slot].place != 0 && slots_[slot].place != place) slot = (slot + 1) & mask;
        return slot;
    }

    std::vector<Slot> slots_;
};

}  // namespace detail

template <std::integral Integer = std::int64_t>
std::vector<Integer> random_array(Random& random, std::size_t count, std::type_identity_t<Integer> low,
                                  std::type_identity_t<Integer> high) {
    detail::ensure_count(count);
    const RankedRange<Integer> range(low, high);
    std::vector<Integer> values(count);
    for (Integer& value : values) value = range[random.draw(range.last_rank())];
    return values;
}

/// Distinct values in random order. This is a partial Fisher-Yates shuffle, so a nearly full range is no slower.
template <std::integral Integer = std::int64_t>
std::vector<Integer> distinct_values(Random& random, std::size_t count, std::type_identity_t<Integer> low,
                                     std::type_identity_t<Integer> high) {
    detail::ensure_count(count);
    const RankedRange<Integer> range(low, high);
    ensure(count == 0 || count - 1 <= range.last_rank(), "cannot pick ", count, " distinct values from the ",
           range.last_rank() + 1, " in [", low, ", ", high, "]");
    detail::SparseIdentity ranks(count);
    std::vector<Integer> values(count);
    for (std::size_t place = 0; place < count; ++place) {
        const std::uint64_t other = place + random.draw(range.last_rank() - place);
        values[place] = range[ranks.get(other)];
        if (other != place) ranks.set(other, ranks.get(place));
    }
    return values;
}

/// Shuffles in place. If every draw is 0, the order does not change.
template <class Items>
void shuffle(Random& random, Items& items) {
    for (std::size_t place = 0; place + 1 < items.size(); ++place) {
        const std::size_t other = place + random.index(items.size() - place);
        using std::swap;
        if (other != place) swap(items[place], items[other]);
    }
}

/// A permutation of first, first + 1, ..., first + count - 1.
inline std::vector<std::size_t> random_permutation(Random& random, std::size_t count, std::size_t first = 0) {
    detail::ensure_count(count);
    std::vector<std::size_t> values(count);
    for (std::size_t& value : values) value = first++;
    shuffle(random, values);
    return values;
}

/// `count` parts, each at least `smallest`, that add up to `total`. Order matters: 1 + 2 and 2 + 1 both occur.
template <std::integral Integer = std::int64_t>
std::vector<Integer> random_partition(Random& random, std::type_identity_t<Integer> total, std::size_t count,
                                      std::type_identity_t<Integer> smallest = 1) {
    detail::ensure_count(count);
    if constexpr (std::is_signed_v<Integer>) {
        ensure(total >= 0 && smallest >= 0, "a partition's total and parts cannot be negative");
    }
    const auto whole = static_cast<std::uint64_t>(total);
    const auto least = static_cast<std::uint64_t>(smallest);
    ensure(count == 0 ? whole == 0 : least <= whole / count, "cannot split ", total, " into ", count,
           " parts of at least ", smallest);
    if (count == 0) return {};
    if (count == 1) return {total};

    // Stars and bars: give each part its minimum, and split the remainder with count - 1 bars.
    const std::uint64_t spare = whole - least * count;
    ensure(spare <= UINT64_MAX - (count - 1), "cannot split ", total, ": the total plus the count exceeds 2^64");
    const std::uint64_t row_length = spare + (count - 1);
    std::vector<std::uint64_t> bars = distinct_values<std::uint64_t>(random, count - 1, 0, row_length - 1);
    std::sort(bars.begin(), bars.end());
    bars.push_back(row_length);
    std::vector<Integer> parts;
    parts.reserve(count);
    std::uint64_t start = 0;
    for (const std::uint64_t bar : bars) {
        parts.push_back(static_cast<Integer>(least + bar - start));
        start = bar + 1;
    }
    return parts;
}

/// A random string. A letter that appears twice in the alphabet is twice as likely.
inline std::string random_string(Random& random, std::size_t length,
                                 std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz") {
    detail::ensure_count(length);
    ensure(!alphabet.empty(), "cannot make a string from an empty alphabet");
    std::string text(length, ' ');
    for (char& letter : text) letter = random.pick(alphabet);
    return text;
}

}  // namespace xorjudge::setter
