// Runs KaTeX on a document's formulas, with Node.js in the sandbox. A browser typesets them with the same KaTeX.
#pragma once

#include "statement/conversion.hpp"

namespace xorjudge::statement {

// Each formula that KaTeX cannot typeset becomes a placeholder with a finding.
void check_formulas(engine::Engine& engine, Conversion& conversion);

// Replaces each <x-equation> of a Rendering with KaTeX's markup, for a page that runs no script. That page needs
// report::katex_style(). Throws MissingTool and UsageError.
std::string typeset_formulas(engine::Engine& engine, const std::string& html);

}  // namespace xorjudge::statement
