// Builds programs for a problem: the package's own tools, the jury's solutions, and contestants' submissions.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

enum class BuildMode {
    normal,
    sanitized,  // a language that has no sanitizers is built as usual
    dynamic,    // not linked statically, so that hundreds of programs stay small
    uncached,   // as usual, but the program is not kept in the cache
};

// Whether it has a `build` or a `run` script, and so no language.
bool has_scripts(const Source& source);

// The language of one of the package's programs. Its first line, extension or code may show a dialect. Throws
// UnknownLanguage.
const Language& detect_jury_language(Engine& engine, const Problem& problem, const Source& source);

// Why one of the package's programs cannot run here, if its language is unknown or not installed.
std::optional<std::string> why_cannot_run(Engine& engine, const Problem& problem, const Source& source);

// Calls `build` with the source in its usual dialect, and then in older and newer ones until one compiles or exceeds a
// limit. The message of a failure is that of the usual dialect. Throws MissingTool for Python 2 that cannot be run
// here.
BuildResult build_in_any_dialect(Engine& engine, const Problem& problem, const Source& given,
                                 const std::function<BuildResult(const Source&)>& build);

// Compiles exactly these files, with no regard to any problem.
BuildResult build_in_mode(Engine& engine, const Source& source, const Grader& grader, const CompileLimits& limits,
                          BuildMode mode);

// Builds a generator, a validator or a checker. Throws BadInput if it does not build, and MissingTool.
Program build_tool(Engine& engine, const Problem& problem, const Source& source, BuildMode mode = BuildMode::normal);
// The same for a result of stage_source(), which needs nothing more from the package's folder.
Program build_staged(Engine& engine, const Problem& problem, const Source& source, BuildMode mode = BuildMode::normal);
// Builds a solution without which the problem cannot be judged. Throws like build_tool().
Program build_jury_solution(Engine& engine, const Problem& problem, const Source& source);

// The jury's programs get the package's constants and may include the header libraries. A contestant's do not.
enum class Author { jury, contestant };

// Whether the source is one of the package's own solutions.
bool is_jury_source(const Problem& problem, const Source& source);

// Builds a submission as the problem's task type says. Its path decides whether it is the jury's. Throws
// UnknownLanguage and MissingTool. A grader that does not compile is never a contestant's CE: it throws BadInput.
BuildResult build_submission(Engine& engine, const Problem& problem, const Source& source,
                             BuildMode mode = BuildMode::normal);
// The same for a source that is a contestant's, whatever its path.
BuildResult build_contestant_submission(Engine& engine, const Problem& problem, const Source& source,
                                        BuildMode mode = BuildMode::normal);

// If submissions to the problem may not use the language, a message that names the languages that they may use.
std::optional<std::string> why_language_is_refused(const Problem& problem, const Language& language);

// How most task types build a submission: it must keep to the problem's languages and code limit, and it is compiled
// with the problem's grader.
BuildResult compile_submission(Engine& engine, const Problem& problem, const Source& source, BuildMode mode,
                               Author author);

}  // namespace xorjudge::engine
