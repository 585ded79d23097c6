// Lists of values with a structure that uniform random values almost never have. Heuristics and hash tables fail on
// them.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "stress/inputs/rng.hpp"

namespace xorjudge::stress {

enum class ValueShape {
    fixed_bits,                // some bits are clear in every value, or set in every value
    unordered_map_collisions,  // all values fall into one bucket of GCC's std::unordered_map
    dict_collisions,           // one value is found only at the end of a long probe sequence of Python's dict
    clusters,                  // the values lie close to a few centres
    small_span,                // the values lie close together
};

// Collisions come first, because only large inputs show them, and a short search gets to few of those.
inline constexpr std::array all_value_shapes{ValueShape::unordered_map_collisions, ValueShape::dict_collisions,
                                             ValueShape::fixed_bits, ValueShape::clusters, ValueShape::small_span};

// Such as "values in clusters".
std::string_view to_string(ValueShape shape);

// Both ends are included.
struct ValueRange {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
};

using Values = std::vector<std::uint64_t>;

// Returns `count` values in the range, or none if the range is too narrow for the shape. Collisions depend on the order
// of the values.
Values draw_values(ValueShape shape, std::size_t count, ValueRange range, Rng& rng);

}  // namespace xorjudge::stress
