// Reads how many points each problem of an assignment is worth.
#pragma once

#include "base/text.hpp"

namespace xorjudge::classroom {

// Reads "nim=30,xor-swap=70", or "30,70" in the order of the problems. `names` has the names of each problem, with its
// id first. Every problem needs a weight. Throws UsageError.
std::vector<double> parse_weights(std::string_view text, const std::vector<Strings>& names);

}  // namespace xorjudge::classroom
