// Building programs for a problem: its constants, its included files, and the two header libraries.
#pragma once

#include "engine/prepare/dialects.hpp"

namespace xorjudge {

// Whether it has a `build` or a `run` script, and so no language.
bool has_scripts(const Source& source);

// A language that has no sanitizers is built as usual. A small program is not linked statically, for when there are
// hundreds. A fleeting one is judged as usual, but not cached.
enum class Flavour { judged, sanitized, small, fleeting };

// A generator, validator or checker. Throws BadInput if it does not build, and MissingTool.
Program build_tool(Engine& engine, const Problem& problem, const Source& source, Flavour flavour = Flavour::judged);

// The same for one that staged() has made, which needs nothing more of the package's folder.
Program build_staged(Engine& engine, const Problem& problem, const Source& source, Flavour flavour = Flavour::judged);

// A file of the package itself is the package's own program: constants are filled in, and it may include the libraries.
// Anyone else's gets neither. Throws UnknownLanguage and MissingTool.

Build build_submission(Engine& engine, const Problem& problem, const Source& source, Flavour flavour = Flavour::judged);

// The same for a source that is never the package's own, whatever its path.
Build build_foreign(Engine& engine, const Problem& problem, const Source& source, Flavour flavour = Flavour::judged);

// Whether the source is one of the package's own submissions.
bool belongs_to(const Problem& problem, const Source& source);

// A submission without which the problem cannot be judged. Throws like build_tool().
Program build_solver(Engine& engine, const Problem& problem, const Source& source);

}  // namespace xorjudge
