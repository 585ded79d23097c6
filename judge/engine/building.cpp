#include "engine/building.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <set>
#include "engine/staging.hpp"
#include "formats/tree.hpp"
#include "problem/file_kinds.hpp"

namespace xorjudge {
namespace {

CompileLimits compile_limits(const Problem& problem) {
    return {problem.limits.compilation_time, problem.limits.compilation_memory};
}

// Older compilers' headers included more of each other, so a program may leave out one that it needs.
constexpr const char* all_headers = "cpp with every header";
// On Windows the standard headers do not declare these names, so a program may have taken them for its own.
constexpr const char* free_names = "cpp without POSIX's names";
constexpr const char* posix_names = "access alarm brk dup fork index j0 j1 jn link nice pause pipe rindex y0 y1 yn";

Source in_dialect(Source source, const std::string& dialect) {
    const bool has_prelude = dialect == all_headers || dialect == free_names;
    source.language = has_prelude ? "cpp17" : dialect;
    if (!has_prelude) return source;
    std::string prelude = "#include <bits/stdc++.h>\n";
    for (const std::string& name : split_words(dialect == free_names ? posix_names : ""))
        prelude += fmt::format("#define {0} own_{0}\n", name);
    for (File& file : source.files) {
        if (is_cpp_source(file.name))
            file.content =
                Content::of(fmt::format("{}#line 1\n{}", prelude, without_byte_order_mark(file.content.text())));
    }
    return source;
}

// A package of another format does not say which dialect its programs are in, and may be older than ours.
Words older_dialects(const Problem& problem, const Source& source, const Language& language) {
    if (problem.is_strict() || !source.language.empty()) return {};
    if (language.id == "cpp") return {"cpp17", "cpp14", all_headers, free_names, "cpp23"};
    const bool says_3 = std::ranges::any_of(source.files, [](const File& file) {
        return file.name.ends_with(".py3") ||
               split(file.content.head({100}), '\n').front().find("python3") != std::string::npos;
    });
    return language.id == "python3" && !says_3 ? Words{"python2"} : Words{};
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

// The message is that of the first attempt.
Build build_in_any_dialect(Engine& engine, const Problem& problem, const Source& given, const Files& included,
                           const CompileLimits& limits, Flavour flavour) {
    const auto build = [&](const std::string& dialect) {
        const Source source = in_dialect(given, dialect);
        if (flavour == Flavour::small)
            return engine.toolchain.build_small(source, included, limits, standard_headers(source));
        if (flavour == Flavour::fleeting) return engine.toolchain.build_fleeting(source, included, limits);
        const bool sanitizes = flavour == Flavour::sanitized && !engine.toolchain.language_of(source).sanitize.empty();
        return sanitizes ? engine.toolchain.build_sanitized(source, included, limits)
                         : engine.toolchain.build(source, included, limits);
    };
    const Language& language = language_for(engine, problem, given);
    const Words dialects = older_dialects(problem, given, language);
    // The user's languages.yaml may give submissions an older C++ than the header libraries need.
    const bool needs_newer = language.id == "cpp" &&
                             is_among(split(language.standard, '+').back(), {"98", "03", "11", "14", "17"}) &&
                             std::ranges::any_of(given.companions, is_library_header, &File::name);
    if (dialects.empty() || needs_newer) return build(needs_newer ? "cpp23" : language.id);
    // Failures are not cached, so the dialect that worked is.
    Recipe recipe("dialect", "find the dialect of " + given.path.string());
    for (const File& file : given.files) recipe.with(file.name, engine.store.digest(file.content));
    const auto known = engine.store.find(recipe);
    Build first = build(known ? known->data : language.id);
    for (const std::string& dialect : first.program ? Words{} : dialects) {
        Build other = build(dialect);
        if (!other.program) continue;
        engine.store.put(recipe, {dialect});
        return other;
    }
    return first;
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
    if (!problem.languages.empty() && std::ranges::count(problem.languages, language.code) == 0) {
        return {std::nullopt,
                fmt::format("this problem does not allow {}, only {}", language.name, join(problem.languages, ", "))};
    }
    Bytes size;
    for (const File& file : source.files) size += file.content.size();
    if (size > problem.limits.code) {
        return {std::nullopt,
                fmt::format("its {} pass the code limit of {}", describe(size), describe(problem.limits.code))};
    }
    Files included;
    auto folder = problem.included.find(language.code);
    if (folder == problem.included.end()) folder = problem.included.find("default");
    if (folder != problem.included.end()) {
        for (const File& file : folder->second) included.push_back(with_constants(file, problem));
    }

    Source own = is_own ? staged(engine, problem, source) : source;
    if (!is_own) own.language = language.id;
    Build built = build_in_any_dialect(engine, problem, own, included, compile_limits(problem), flavour);
    const auto uses_own_header = [&](const File& file) {
        return std::ranges::any_of(included_names(file.content), [&](const std::string& name) {
            std::error_code missing;
            return is_library_header(name) || fs::is_regular_file(source.path.parent_path() / name, missing);
        });
    };
    if (!built.program && !is_own && std::ranges::any_of(source.files, uses_own_header)) {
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

const Language& language_for(Engine& engine, const Problem& problem, const Source& source) {
    const Languages& languages = engine.toolchain.languages();
    for (const File& file : source.language.empty() ? source.files : Files{}) {
        if (file.name.ends_with(".cpy")) return languages.named("cpython");  // BAPCtools' way to ask for it
        if (!file.name.ends_with(".py")) continue;
        const std::string line = split(file.content.head({100}), '\n').front();
        if (!problem.is_strict() && line.starts_with("#!") && line.find("python2") != std::string::npos)
            return languages.named("python2");
    }
    return engine.toolchain.language_of(source);
}

Program build_tool(Engine& engine, const Problem& problem, const Source& source, Flavour flavour) {
    return build_staged(engine, problem, source.flaw.empty() ? staged(engine, problem, source) : source, flavour);
}

Program build_staged(Engine& engine, const Problem& problem, const Source& source, Flavour flavour) {
    Program program = required(source, [&] {
        // The package's limits on compiling are meant for submissions, so here they can only give more.
        const CompileLimits limits{std::max(problem.limits.compilation_time, CompileLimits().time),
                                   std::max(problem.limits.compilation_memory, CompileLimits().memory)};
        return has_scripts(source) ? engine.toolchain.build_with_scripts(source, limits)
                                   : build_in_any_dialect(engine, problem, source, {}, limits, flavour);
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
