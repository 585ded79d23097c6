// Typesets formulas with KaTeX beforehand, for a page that runs no script.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::statement {

// Puts KaTeX's HTML into each <x-equation> of a Rendering's HTML. Throws toolchain::MissingTool or InternalError.
std::string typeset_formulas(engine::Engine& engine, const std::string& html);

// The style sheet that such HTML needs, with KaTeX's fonts inside it.
std::string katex_style();

}  // namespace xorjudge::statement
