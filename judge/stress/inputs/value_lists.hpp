// Finds the lists of numbers in an input, and gives them structured values. The input format is not known, so a
// validator must check each result.
#pragma once

#include <optional>
#include <string>

#include "stress/inputs/value_shapes.hpp"

namespace xorjudge::stress {

// The length of the input's longest list. A list is a line of numbers, or a column of numbers in short lines.
std::size_t longest_value_list(std::string_view input);

// Replaces the values of one list, or of all lines that are lists. The new values are no larger than the largest old
// one. Returns nothing if the input has no list whose range suits the shape.
std::optional<std::string> reshape_values(std::string_view input, ValueShape shape, Rng& rng);

}  // namespace xorjudge::stress
