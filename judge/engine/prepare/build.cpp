#include "engine/prepare/build.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/advice/advice.hpp"
#include "engine/prepare/staging.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::engine {
namespace {

toolchain::CompileLimits compile_limits(const Problem& problem) {
    return {problem.limits.compilation_time, problem.limits.compilation_memory};
}

// Not <cassert>, whose meaning a macro before it changes.
Strings standard_headers(const Source& source) {
    std::set<std::string> names;
    for (const Files* files : {&source.files, &source.headers}) {
        for (const File& file : *files) {
            for (std::string& name : included_names(file.content)) {
                if (name != "cassert" && !name.empty() && std::ranges::all_of(name, is_word_char))
                    names.insert(std::move(name));
            }
        }
    }
    return {names.begin(), names.end()};
}

toolchain::BuildResult build_in_mode(Engine& engine, const Source& source, const Files& included,
                                     const toolchain::CompileLimits& limits, BuildMode mode) {
    if (mode == BuildMode::dynamic)
        return engine.toolchain.build_dynamic(source, included, limits, standard_headers(source));
    if (mode == BuildMode::uncached) return engine.toolchain.build_uncached(source, included, limits);
    const bool sanitizes = mode == BuildMode::sanitized && !engine.toolchain.detect_language(source).sanitize.empty();
    return sanitizes ? engine.toolchain.build_sanitized(source, included, limits)
                     : engine.toolchain.build(source, included, limits);
}

// As in problemtools, a legacy package's include/default/ goes to every language. Later it goes only to the others.
Files included_files_for(const Problem& problem, const toolchain::Language& language) {
    const bool has_own = problem.included_files.contains(language.code);
    Files included;
    for (const std::string& code : {std::string("default"), language.code}) {
        const auto folder = problem.included_files.find(code);
        if (folder == problem.included_files.end()) continue;
        if (code == "default" && has_own && problem.format != Format::icpc_legacy) continue;
        for (const File& file : folder->second) put_file(included, with_constants(file, problem));
    }
    return included;
}

// Empty if the problem accepts such a submission.
std::string submission_rule_violation(const Problem& problem, const Source& source,
                                      const toolchain::Language& language) {
    if (!problem.languages.empty() && std::ranges::count(problem.languages, language.code) == 0)
        return fmt::format("this problem does not allow {}, only {}", language.name, join(problem.languages, ", "));
    Bytes size;
    for (const File& file : source.files) size += file.content.size();
    if (size > problem.limits.code)
        return fmt::format("its {} exceed the code limit of {}", describe(size), describe(problem.limits.code));
    return {};
}

toolchain::Program require_program(const Source& source, const std::function<toolchain::BuildResult()>& build) {
    if (!source.read_error.empty()) throw BadInput({source.path}, "this cannot be built: " + source.read_error);
    try {
        toolchain::BuildResult built = build();
        if (!built.program) throw BadInput({source.path}, "this does not compile:\n" + built.message);
        return std::move(*built.program);
    } catch (const toolchain::UnknownLanguage& unknown) {
        throw BadInput({source.path}, fmt::format("this cannot be run: {}", unknown.what()));
    }
}

toolchain::BuildResult compile_submission(Engine& engine, const Problem& problem, const Source& source, BuildMode mode,
                                          bool is_jury) {
    const toolchain::Language& language =
        is_jury ? detect_jury_language(engine, problem, source) : engine.toolchain.detect_language(source);
    if (std::string violation = submission_rule_violation(problem, source, language); !violation.empty())
        return {.message = std::move(violation), .language = language.id, .language_name = language.name};

    Source own = is_jury ? stage_source(engine, problem, source) : source;
    if (!is_jury) own.language = language.id;
    toolchain::BuildResult built = build_in_any_dialect(engine, problem, own, [&](const Source& attempt) {
        const Files included = included_files_for(problem, engine.toolchain.detect_language(attempt));
        return build_in_mode(engine, attempt, included, compile_limits(problem), mode);
    });
    const toolchain::Language& used = engine.toolchain.languages().find_by_name(built.language);
    built.language_name = engine.toolchain.full_name(used);
    if (built.program) return built;
    if (!built.exceeded_limit) built.message = with_compile_advice(engine, own, used, std::move(built.message));
    const auto uses_own_header = [&](const File& file) {
        return std::ranges::any_of(included_names(file.content), [&](const std::string& name) {
            std::error_code missing;
            return is_library_header(name) || fs::is_regular_file(source.path.parent_path() / name, missing);
        });
    };
    if (!is_jury && std::ranges::any_of(source.files, uses_own_header)) {
        built.message +=
            "\nOnly a package's own programs may include generators/, solutions/ or a header from outside the "
            "submission; "
            "`judge bundle FILE` makes one file of it all.";
    }
    return built;
}

}  // namespace

bool has_scripts(const Source& source) {
    return find_file(source.files, "build") != nullptr || find_file(source.files, "run") != nullptr;
}

toolchain::Program build_tool(Engine& engine, const Problem& problem, const Source& source, BuildMode mode) {
    return build_staged(engine, problem, source.read_error.empty() ? stage_source(engine, problem, source) : source,
                        mode);
}

toolchain::Program build_staged(Engine& engine, const Problem& problem, const Source& source, BuildMode mode) {
    toolchain::Program program = require_program(source, [&] {
        // The package's limits on compiling are meant for submissions, so here they can only give more.
        const toolchain::CompileLimits limits{
            std::max(problem.limits.compilation_time, toolchain::CompileLimits().time),
            std::max(problem.limits.compilation_memory, toolchain::CompileLimits().memory)};
        if (has_scripts(source)) return engine.toolchain.build_with_scripts(source, limits);
        return build_in_any_dialect(engine, problem, source, [&](const Source& attempt) {
            return build_in_mode(engine, attempt, {}, limits, mode);
        });
    });
    // Some find their own folder from the path that started them, and count on its having a name.
    for (std::string& word : program.run) word = word.starts_with("./") ? "../box" + word.substr(1) : word;
    return program;
}

bool is_jury_source(const Problem& problem, const Source& source) {
    std::error_code missing;
    return is_within(fs::weakly_canonical(source.path), fs::canonical(problem.folder) / "submissions") ||
           std::ranges::count(problem.answer_solutions, source.path, &Source::path) > 0 ||
           std::ranges::any_of(problem.jury_solutions, [&](const JurySolution& e) {
               return fs::equivalent(e.source.path, source.path, missing);
           });
}

toolchain::BuildResult build_submission(Engine& engine, const Problem& problem, const Source& source, BuildMode mode) {
    return compile_submission(engine, problem, source, mode, is_jury_source(problem, source));
}

toolchain::BuildResult build_user_submission(Engine& engine, const Problem& problem, const Source& source,
                                             BuildMode mode) {
    return compile_submission(engine, problem, source, mode, false);
}

toolchain::Program build_jury_solution(Engine& engine, const Problem& problem, const Source& source) {
    return require_program(source, [&] { return build_submission(engine, problem, source); });
}

}  // namespace xorjudge::engine
