// A package in an older format does not say which dialect its own programs are in: which C++, or which Python.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

// The language of one of the package's programs. Its first line, extension or code may show a dialect. Throws
// UnknownLanguage.
const toolchain::Language& detect_jury_language(Engine& engine, const Problem& problem, const Source& source);

// Why one of the package's programs cannot run here, if its language is unknown or not installed.
std::optional<std::string> why_cannot_run(Engine& engine, const Problem& problem, const Source& source);

// Calls `build` with the source in its usual dialect, and then in older and newer ones until one compiles or exceeds a
// limit. The message of a failure is that of the usual dialect. Throws MissingTool for Python 2 that cannot be run
// here.
toolchain::BuildResult build_in_any_dialect(Engine& engine, const Problem& problem, const Source& given,
                                            const std::function<toolchain::BuildResult(const Source&)>& build);

}  // namespace xorjudge::engine
