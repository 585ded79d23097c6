// Finds mistakes in the text of a document that no converter notices, since they are this judge's own syntax.
#pragma once

#include "statement/conversion.hpp"

namespace xorjudge::statement {

// Reports each {{name}} and \constant{name} that was not filled in.
void check_constants(const DocumentFiles& files, Conversion& conversion);

// Reports a {{nextsample}} or \nextsample for which no sample is left.
void check_sample_places(std::size_t sample_count, Conversion& conversion);

}  // namespace xorjudge::statement
