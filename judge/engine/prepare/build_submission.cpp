// Builds submissions: which ones a problem accepts, what it adds to them, and what a compile error says.

#include <fmt/core.h>

#include "engine/advice/advice.hpp"
#include "engine/prepare/staging.hpp"
#include "engine/task_types/task_rules.hpp"

namespace xorjudge::engine {
namespace {

Grader staged_grader(const Problem& problem, const Language& language) {
    Grader grader = grader_for(problem, language.icpc_code);
    for (File& file : grader.files) file = apply_conventions(std::move(file), problem);
    return grader;
}

std::optional<std::string> find_rule_violation(const Problem& problem, const Source& source, const Language& language) {
    if (is_outputs(source)) return "this problem takes a program, and not output files";
    if (auto refusal = why_language_is_refused(problem, language)) return refusal;
    const Bytes size = total_size(source.files);
    if (size <= problem.limits.code) return std::nullopt;
    return fmt::format("the source has {}, which exceeds the code limit of {}", describe(size),
                       describe(problem.limits.code));
}

// Whether it includes one of the header libraries, or a file beside it where none is offered.
bool includes_outside_header(const Source& source, const Grader& grader) {
    for (const File& file : source.files) {
        for (const std::string& name : included_names(file.content)) {
            if (find_file(grader.files, name) != nullptr) continue;
            if (is_one_of(name, source.own.found_names)) continue;
            if (is_library_header(name)) return true;
            if (!source.own.offers_headers && file_exists(source.path.parent_path() / name)) return true;
        }
    }
    return false;
}

}  // namespace

std::optional<std::string> why_language_is_refused(const Problem& problem, const Language& language) {
    if (problem.languages.empty() || is_one_of(language.icpc_code, problem.languages)) return std::nullopt;
    const std::string allowed = join(problem.languages, ", ");
    if (!problem.graders.empty() && grader_for(problem, language.icpc_code).files.empty())
        return fmt::format("this problem has no grader for {}, so it allows only {}", language.name, allowed);
    return fmt::format("this problem does not allow {}, only {}", language.name, allowed);
}

BuildResult compile_submission(Engine& engine, const Problem& problem, const Source& source, BuildMode mode,
                               Author author) {
    const bool is_jury = author == Author::jury;
    const Language& language =
        is_jury ? detect_jury_language(engine, problem, source) : engine.toolchain.detect_language(source);
    if (const auto violation = find_rule_violation(problem, source, language))
        return {.message = *violation, .language = language.id, .language_name = language.name};

    Source staged = is_jury ? stage_source(engine, problem, source) : source;
    if (!is_jury) staged.language = language.id;  // so that no other dialect is tried
    if (problem.conventions.defines_eval) staged.macros.emplace_back("EVAL");
    const CompileLimits limits{.time = problem.limits.compilation_time, .memory = problem.limits.compilation_memory};
    BuildResult built = build_in_any_dialect(engine, problem, staged, [&](const Source& attempt) {
        const Grader grader = staged_grader(problem, engine.toolchain.detect_language(attempt));
        return build_in_mode(engine, attempt, grader, limits, mode);
    });
    const Language& used = engine.toolchain.languages().find_by_name(built.language);
    built.language_name = engine.toolchain.full_name(used);
    if (built.is_grader_error) {
        built.message = fmt::format("the problem's grader for {} does not compile:\n{}", used.name, built.message);
        if (!is_jury) throw BadInput({problem.folder}, built.message);
        return built;
    }
    const Grader grader = staged_grader(problem, used);
    if (built.program) {
        // Sanitizers need about twice the memory, and they keep freed memory for a while.
        if (built.program->is_debug && !used.sanitize.empty())
            built.program->extra_memory = problem.limits.memory + mib(512);
        if (Advice missing = find_missing_python_function(source, grader, used)) {
            built.program.reset();
            built.message = std::move(*missing);
        }
        return built;
    }
    if (const Advice advice = advice_on_grader(grader, used, built.message)) {
        built.message = *advice + "\n" + built.message;
        return built;
    }
    if (!built.exceeded_limit) built.message = with_compile_advice(engine, staged, used, std::move(built.message));
    if (!is_jury && includes_outside_header(source, grader)) {
        built.message +=
            "\nA submission cannot include a header that is not part of it. `judge bundle FILE` joins your program and "
            "its headers into one file.";
    }
    return built;
}

bool is_jury_source(const Problem& problem, const Source& source) {
    const auto is_same = [&](const JurySolution& jury) { return is_same_file(jury.source.path, source.path); };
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
