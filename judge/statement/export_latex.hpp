// Makes the LaTeX of an exported statement complete for problemtools.
#pragma once

#include "statement/conversion.hpp"

namespace xorjudge::statement {

// A converted statement with its title. The conversion must have used pandoc.
std::string whole_latex(const Problem& problem, const std::string& title, const Conversion& conversion);

// Adds what problemtools lacks: a title that is only in problem.yaml, and the commands that place samples.
std::string adapt_to_problemtools(const std::string& latex, const std::string& title);

// The samples that problemtools will not find in data/sample, and so will not add to the statement.
std::string hidden_samples_latex(const Problem& problem);

}  // namespace xorjudge::statement
