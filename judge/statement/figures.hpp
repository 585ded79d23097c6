// Finds a document's figures, and makes each a picture that browsers show.
#pragma once

#include "statement/conversion.hpp"
#include "statement/statement.hpp"

namespace xorjudge::statement {

// Makes the HTML safe, and returns the pictures that it shows. In all three texts, each figure gets the name of its
// picture, or becomes a placeholder with a finding. For a terminal, a PDF figure is found but is not converted.
Files resolve_figures(engine::Engine& engine, const DocumentFiles& files, Medium medium, Conversion& conversion);

}  // namespace xorjudge::statement
