// Building programs for a problem: its constants, its included files, and the two header libraries.
#pragma once

#include "engine/prepare/dialects.hpp"

namespace xorjudge::engine {

// Whether it has a `build` or a `run` script, and so no language.
bool has_scripts(const Source& source);

// A language that has no sanitizers is built as usual. A small program is not linked statically, for when there are
// hundreds. A fleeting one is judged as usual, but not cached.
enum class BuildMode { normal, sanitized, dynamic, uncached };

// A generator, validator or checker. Throws BadInput if it does not build, and MissingTool.
toolchain::Program build_tool(Engine& engine, const Problem& problem, const Source& source,
                              BuildMode mode = BuildMode::normal);

// The same for one that staged() has made, which needs nothing more of the package's folder.
toolchain::Program build_staged(Engine& engine, const Problem& problem, const Source& source,
                                BuildMode mode = BuildMode::normal);

// A file of the package itself is the package's own program: constants are filled in, and it may include the libraries.
// Anyone else's gets neither. Throws UnknownLanguage and MissingTool.

toolchain::BuildResult build_submission(Engine& engine, const Problem& problem, const Source& source,
                                        BuildMode mode = BuildMode::normal);

// The same for a source that is never the package's own, whatever its path.
toolchain::BuildResult build_user_submission(Engine& engine, const Problem& problem, const Source& source,
                                             BuildMode mode = BuildMode::normal);

// Whether the source is one of the package's own submissions.
bool is_jury_source(const Problem& problem, const Source& source);

// A submission without which the problem cannot be judged. Throws like build_tool().
toolchain::Program build_jury_solution(Engine& engine, const Problem& problem, const Source& source);

}  // namespace xorjudge::engine
