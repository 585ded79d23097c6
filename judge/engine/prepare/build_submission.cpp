// Builds submissions: which ones a problem accepts, what it adds to them, and what a compile error says.

#include <fmt/core.h>

#include "engine/advice/advice.hpp"
#include "engine/prepare/staging.hpp"
#include "engine/task_types/task_rules.hpp"

namespace xorjudge::engine {
namespace {

Files included_files_for(const Problem& problem, const Language& language) {
    const bool has_own = problem.graders.contains(language.icpc_code);
    Files included;
    for (const std::string& code : {std::string("default"), language.icpc_code}) {
        const auto folder = problem.graders.find(code);
        if (folder == problem.graders.end()) continue;
        if (code == "default" && has_own && !problem.conventions.default_includes_for_all) continue;
        for (const File& file : folder->second.files) put_file(included, apply_conventions(file, problem));
    }
    return included;
}

std::optional<std::string> find_rule_violation(const Problem& problem, const Source& source, const Language& language) {
    if (is_outputs(source)) return "this problem takes a program, and not output files";
    if (!problem.languages.empty() && !is_one_of(language.icpc_code, problem.languages))
        return fmt::format("this problem does not allow {}, only {}", language.name, join(problem.languages, ", "));
    const Bytes size = total_size(source.files);
    if (size <= problem.limits.code) return std::nullopt;
    return fmt::format("the source has {}, which exceeds the code limit of {}", describe(size),
                       describe(problem.limits.code));
}

// Whether it includes one of the header libraries, or a file that lies beside it.
bool includes_outside_header(const Source& source) {
    for (const File& file : source.files) {
        for (const std::string& name : included_names(file.content)) {
            if (is_library_header(name) || file_exists(source.path.parent_path() / name)) return true;
        }
    }
    return false;
}

}  // namespace

BuildResult compile_submission(Engine& engine, const Problem& problem, const Source& source, BuildMode mode,
                               Author author) {
    const bool is_jury = author == Author::jury;
    const Language& language =
        is_jury ? detect_jury_language(engine, problem, source) : engine.toolchain.detect_language(source);
    if (const auto violation = find_rule_violation(problem, source, language))
        return {.message = *violation, .language = language.id, .language_name = language.name};

    Source staged = is_jury ? stage_source(engine, problem, source) : source;
    if (!is_jury) staged.language = language.id;  // so that no other dialect is tried
    const CompileLimits limits{.time = problem.limits.compilation_time, .memory = problem.limits.compilation_memory};
    BuildResult built = build_in_any_dialect(engine, problem, staged, [&](const Source& attempt) {
        const Files included = included_files_for(problem, engine.toolchain.detect_language(attempt));
        return build_in_mode(engine, attempt, included, limits, mode);
    });
    const Language& used = engine.toolchain.languages().find_by_name(built.language);
    built.language_name = engine.toolchain.full_name(used);
    if (built.program) return built;
    if (!built.exceeded_limit) built.message = with_compile_advice(engine, staged, used, std::move(built.message));
    if (!is_jury && includes_outside_header(source)) {
        built.message +=
            "\nA submission cannot include a header that is not part of it. `judge bundle FILE` joins your program and "
            "its headers into one file.";
    }
    return built;
}

bool is_jury_source(const Problem& problem, const Source& source) {
    std::error_code missing;
    const auto is_same = [&](const JurySolution& jury) {
        return fs::equivalent(jury.source.path, source.path, missing);
    };
    return is_within(fs::weakly_canonical(source.path), fs::canonical(problem.folder) / "submissions") ||
           std::ranges::count(problem.answer_solutions, source.path, &Source::path) > 0 ||
           std::ranges::any_of(problem.jury_solutions, is_same);
}

BuildResult build_submission(Engine& engine, const Problem& problem, const Source& source, BuildMode mode) {
    const Author author = is_jury_source(problem, source) ? Author::jury : Author::contestant;
    return task_rules(problem).build(engine, problem, source, mode, author);
}

BuildResult build_contestant_submission(Engine& engine, const Problem& problem, const Source& source, BuildMode mode) {
    return task_rules(problem).build(engine, problem, source, mode, Author::contestant);
}

}  // namespace xorjudge::engine
