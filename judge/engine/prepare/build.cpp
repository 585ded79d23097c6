// Builds the package's own programs, and submissions: which ones a problem accepts, what it adds to them, and what a
// compile error says.
#include "engine/prepare/build.hpp"

#include "engine/advice/advice.hpp"
#include "engine/prepare/staging.hpp"
#include "engine/task_types/task_rules.hpp"

namespace xorjudge::engine {
namespace {

// The standard headers that the source includes, except <cassert>, whose meaning a macro before it changes.
Strings standard_headers(const Source& source) {
    std::set<std::string> names;
    for (const Files* files : {&source.files, &source.headers}) {
        for (const File& file : *files) {
            for (const std::string& name : included_names(file.content)) {
                if (name != "cassert" && !name.empty() && std::ranges::all_of(name, is_word_char)) names.insert(name);
            }
        }
    }
    return {names.begin(), names.end()};
}

// Turns every way in which the build can fail into an error in the package.
Program require_program(const Source& source, const std::function<BuildResult()>& build) {
    if (!source.read_error.empty()) throw BadInput({source.path}, "this cannot be built: " + source.read_error);
    try {
        BuildResult built = build();
        if (!built.program) throw BadInput({source.path}, "this does not compile:\n" + built.message);
        return std::move(*built.program);
    } catch (const toolchain::UnknownLanguage& unknown) {
        throw BadInput({source.path}, std::string("this cannot be run: ") + unknown.what());
    }
}

Files included_files_for(const Problem& problem, const Language& language) {
    const bool has_own = problem.included_files.contains(language.icpc_code);
    Files included;
    for (const std::string& code : {std::string("default"), language.icpc_code}) {
        const auto folder = problem.included_files.find(code);
        if (folder == problem.included_files.end()) continue;
        if (code == "default" && has_own && !problem.conventions.default_includes_for_all) continue;
        for (const File& file : folder->second) put_file(included, apply_conventions(file, problem));
    }
    return included;
}

std::optional<std::string> find_rule_violation(const Problem& problem, const Source& source, const Language& language) {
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

// Compiles exactly these files, with no regard to any problem.
BuildResult build_in_mode(Engine& engine, const Source& source, const Files& included, const CompileLimits& limits,
                          BuildMode mode) {
    toolchain::Toolchain& toolchain = engine.toolchain;
    if (mode == BuildMode::dynamic) return toolchain.build_dynamic(source, included, limits, standard_headers(source));
    if (mode == BuildMode::uncached) return toolchain.build(source, included, limits, /*is_cached=*/false);
    if (mode == BuildMode::sanitized && !toolchain.detect_language(source).sanitize.empty())
        return toolchain.build_sanitized(source, included, limits);
    return toolchain.build(source, included, limits);
}

}  // namespace

bool has_scripts(const Source& source) {
    return find_file(source.files, "build") != nullptr || find_file(source.files, "run") != nullptr;
}

Program build_tool(Engine& engine, const Problem& problem, const Source& source, BuildMode mode) {
    return build_staged(engine, problem, source.read_error.empty() ? stage_source(engine, problem, source) : source,
                        mode);
}

Program build_staged(Engine& engine, const Problem& problem, const Source& source, BuildMode mode) {
    // The package's limits on compiling are meant for submissions, so here they can only raise the defaults.
    const CompileLimits limits{.time = std::max(problem.limits.compilation_time, CompileLimits().time),
                               .memory = std::max(problem.limits.compilation_memory, CompileLimits().memory)};
    const auto compile = [&](const Source& attempt) { return build_in_mode(engine, attempt, {}, limits, mode); };
    Program program = require_program(source, [&] {
        if (has_scripts(source)) return engine.toolchain.build_with_scripts(source, limits);
        return build_in_any_dialect(engine, problem, source, compile);
    });
    // Some programs find their own folder from the path that started them, and need that folder to have a name.
    for (std::string& word : program.run) {
        if (word.starts_with("./")) word.replace(0, 1, "../box");
    }
    return program;
}

Program build_jury_solution(Engine& engine, const Problem& problem, const Source& source) {
    return require_program(source, [&] { return build_submission(engine, problem, source); });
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
            "\nOnly a package's own programs may include generators/, solutions/ or a header from outside the "
            "submission. `judge bundle FILE` joins your program and its headers into one file.";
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
