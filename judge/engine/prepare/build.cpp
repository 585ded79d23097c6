#include "engine/prepare/build.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/advice/advice.hpp"
#include "engine/prepare/staging.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge {
namespace {

CompileLimits compile_limits(const Problem& problem) {
    return {problem.limits.compilation_time, problem.limits.compilation_memory};
}

// Not <cassert>, whose meaning a macro before it changes.
Words standard_headers(const Source& source) {
    std::set<std::string> names;
    for (const Files* files : {&source.files, &source.companions}) {
        for (const File& file : *files) {
            for (std::string& name : included_names(file.content)) {
                if (name != "cassert" && !name.empty() && std::ranges::all_of(name, is_word))
                    names.insert(std::move(name));
            }
        }
    }
    return {names.begin(), names.end()};
}

Build build_in_flavour(Engine& engine, const Source& source, const Files& included, const CompileLimits& limits,
                       Flavour flavour) {
    if (flavour == Flavour::small)
        return engine.toolchain.build_small(source, included, limits, standard_headers(source));
    if (flavour == Flavour::fleeting) return engine.toolchain.build_fleeting(source, included, limits);
    const bool sanitizes = flavour == Flavour::sanitized && !engine.toolchain.language_of(source).sanitize.empty();
    return sanitizes ? engine.toolchain.build_sanitized(source, included, limits)
                     : engine.toolchain.build(source, included, limits);
}

// As in problemtools, a legacy package's include/default/ goes to every language. Later it goes only to the others.
Files included_files(const Problem& problem, const Language& language) {
    const bool has_own = problem.included.contains(language.code);
    Files included;
    for (const std::string& code : {std::string("default"), language.code}) {
        const auto folder = problem.included.find(code);
        if (folder == problem.included.end()) continue;
        if (code == "default" && has_own && problem.format != Format::icpc_legacy) continue;
        for (const File& file : folder->second) put_file(included, with_constants(file, problem));
    }
    return included;
}

// Empty if the problem accepts such a submission.
std::string why_refused(const Problem& problem, const Source& source, const Language& language) {
    if (!problem.languages.empty() && std::ranges::count(problem.languages, language.code) == 0)
        return fmt::format("this problem does not allow {}, only {}", language.name, join(problem.languages, ", "));
    Bytes size;
    for (const File& file : source.files) size += file.content.size();
    if (size > problem.limits.code)
        return fmt::format("its {} exceed the code limit of {}", describe(size), describe(problem.limits.code));
    return {};
}

Program required(const Source& source, const std::function<Build()>& build) {
    if (!source.flaw.empty()) throw BadInput({source.path}, "this cannot be built: " + source.flaw);
    try {
        Build built = build();
        if (!built.program) throw BadInput({source.path}, "this does not compile:\n" + built.message);
        return std::move(*built.program);
    } catch (const UnknownLanguage& unknown) {
        throw BadInput({source.path}, fmt::format("this cannot be run: {}", unknown.what()));
    }
}

Build build_as(Engine& engine, const Problem& problem, const Source& source, Flavour flavour, bool is_own) {
    const Language& language = is_own ? language_for(engine, problem, source) : engine.toolchain.language_of(source);
    if (std::string refusal = why_refused(problem, source, language); !refusal.empty())
        return {.message = std::move(refusal), .language = language.id, .language_name = language.name};

    Source own = is_own ? staged(engine, problem, source) : source;
    if (!is_own) own.language = language.id;
    Build built = build_in_any_dialect(engine, problem, own, [&](const Source& attempt) {
        const Files included = included_files(problem, engine.toolchain.language_of(attempt));
        return build_in_flavour(engine, attempt, included, compile_limits(problem), flavour);
    });
    const Language& used = engine.toolchain.languages().named(built.language);
    built.language_name = engine.toolchain.full_name(used);
    if (built.program) return built;
    if (!built.exceeded_limit) built.message = with_compile_advice(engine, own, used, std::move(built.message));
    const auto uses_own_header = [&](const File& file) {
        return std::ranges::any_of(included_names(file.content), [&](const std::string& name) {
            std::error_code missing;
            return is_library_header(name) || fs::is_regular_file(source.path.parent_path() / name, missing);
        });
    };
    if (!is_own && std::ranges::any_of(source.files, uses_own_header)) {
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

Program build_tool(Engine& engine, const Problem& problem, const Source& source, Flavour flavour) {
    return build_staged(engine, problem, source.flaw.empty() ? staged(engine, problem, source) : source, flavour);
}

Program build_staged(Engine& engine, const Problem& problem, const Source& source, Flavour flavour) {
    Program program = required(source, [&] {
        // The package's limits on compiling are meant for submissions, so here they can only give more.
        const CompileLimits limits{std::max(problem.limits.compilation_time, CompileLimits().time),
                                   std::max(problem.limits.compilation_memory, CompileLimits().memory)};
        if (has_scripts(source)) return engine.toolchain.build_with_scripts(source, limits);
        return build_in_any_dialect(engine, problem, source, [&](const Source& attempt) {
            return build_in_flavour(engine, attempt, {}, limits, flavour);
        });
    });
    // Some find their own folder from the path that started them, and count on its having a name.
    for (std::string& word : program.run) word = word.starts_with("./") ? "../box" + word.substr(1) : word;
    return program;
}

bool belongs_to(const Problem& problem, const Source& source) {
    std::error_code missing;
    return is_within(fs::weakly_canonical(source.path), fs::canonical(problem.folder) / "submissions") ||
           std::ranges::count(problem.solvers, source.path, &Source::path) > 0 ||
           std::ranges::any_of(problem.examples,
                               [&](const Example& e) { return fs::equivalent(e.source.path, source.path, missing); });
}

Build build_submission(Engine& engine, const Problem& problem, const Source& source, Flavour flavour) {
    return build_as(engine, problem, source, flavour, belongs_to(problem, source));
}

Build build_foreign(Engine& engine, const Problem& problem, const Source& source, Flavour flavour) {
    return build_as(engine, problem, source, flavour, false);
}

Program build_solver(Engine& engine, const Problem& problem, const Source& source) {
    return required(source, [&] { return build_submission(engine, problem, source); });
}

}  // namespace xorjudge
