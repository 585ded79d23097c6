// Builds programs for a problem: the package's own tools, the jury's solutions, and contestants' submissions.
#pragma once

#include "engine/prepare/dialects.hpp"

namespace xorjudge::engine {

enum class BuildMode {
    normal,
    sanitized,  // a language that has no sanitizers is built as usual
    dynamic,    // not linked statically, so that hundreds of programs stay small
    uncached,   // as usual, but the program is not kept in the cache
};

// Whether it has a `build` or a `run` script, and so no language.
bool has_scripts(const Source& source);

// Compiles exactly these files, with no regard to any problem.
toolchain::BuildResult build_in_mode(Engine& engine, const Source& source, const Files& included,
                                     const toolchain::CompileLimits& limits, BuildMode mode);

// Builds a generator, a validator or a checker. Throws BadInput if it does not build, and MissingTool.
toolchain::Program build_tool(Engine& engine, const Problem& problem, const Source& source,
                              BuildMode mode = BuildMode::normal);
// The same for a result of stage_source(), which needs nothing more from the package's folder.
toolchain::Program build_staged(Engine& engine, const Problem& problem, const Source& source,
                                BuildMode mode = BuildMode::normal);
// Builds a solution without which the problem cannot be judged. Throws like build_tool().
toolchain::Program build_jury_solution(Engine& engine, const Problem& problem, const Source& source);

// The jury's programs get the package's constants and may include the header libraries. A contestant's do not.
enum class Author { jury, contestant };

// Whether the source is one of the package's own solutions.
bool is_jury_source(const Problem& problem, const Source& source);

// Builds a submission as the problem's task type says. Its path decides whether it is the jury's. Throws
// UnknownLanguage and MissingTool.
toolchain::BuildResult build_submission(Engine& engine, const Problem& problem, const Source& source,
                                        BuildMode mode = BuildMode::normal);
// The same for a source that is a contestant's, whatever its path.
toolchain::BuildResult build_user_submission(Engine& engine, const Problem& problem, const Source& source,
                                             BuildMode mode = BuildMode::normal);

// How most task types build a submission: it must keep to the problem's languages and code limit, and it is compiled
// with the problem's included files.
toolchain::BuildResult compile_submission(Engine& engine, const Problem& problem, const Source& source, BuildMode mode,
                                          Author author);

}  // namespace xorjudge::engine
