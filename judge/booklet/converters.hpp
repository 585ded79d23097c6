// What the calls of the converters share: the host's fonts, and the handling of a failure.
#pragma once

#include "statement/tool.hpp"

namespace xorjudge::booklet {

// The characters of the text that no font has, each once, in the order of the text.
Strings characters_without_font(engine::Engine& engine, std::string_view text);

// Runs a call that only a fault of the host can make fail. Throws InternalError.
Content run_or_throw(engine::Engine& engine, const statement::ToolCall& call);

}  // namespace xorjudge::booklet
