#include "engine/prepare/dialects.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/advice/advice.hpp"
#include "engine/prepare/staging.hpp"
#include "problem/file_kinds.hpp"
#include "toolchain/python/python2_detection.hpp"

namespace xorjudge {
namespace {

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

bool first_line_names(const Source& source, std::string_view interpreter) {
    return std::ranges::any_of(source.files, [&](const File& file) {
        const std::string line = split(without_byte_order_mark(file.content.head({100})), '\n').front();
        return file.name.ends_with(".py") && line.starts_with("#!") && line.find(interpreter) != std::string::npos;
    });
}

bool may_be_python2(const Source& source) {
    const bool is_named_3 =
        std::ranges::any_of(source.files, [](const File& file) { return file.name.ends_with(".py3"); });
    return !is_named_3 && !first_line_names(source, "python3") && !first_line_names(source, "pypy3");
}

SourceScan scan_of_all(const Source& source, const Language& language) {
    SourceScan all;
    for (const File& file : source.files) {
        if (language.has_source(file.name)) all.code += scan_source(file.content.text(), language).code + "\n";
    }
    return all;
}

bool is_installed(Engine& engine, const std::string& language) {
    try {
        engine.toolchain.installation(engine.toolchain.languages().named(language));
        return true;
    } catch (const MissingTool&) {
        return false;
    }
}

// Asked only once the usual dialect has failed.
Words other_dialects(Engine& engine, const Source& source, const Language& language, const Build& failure) {
    if (language.id == "cpp") return {"cpp17", "cpp14", all_headers, free_names, "cpp23"};
    Words dialects;
    if (const Language* other = other_implementation(engine, language)) dialects.push_back(other->id);
    if (!may_be_python2(source)) return dialects;
    // Python 2 also lets tabs and spaces mix. Nothing else makes a file that Python 3 refuses Python 2: it has a
    // mistake.
    const bool mixes_tabs = failure.message.find("TabError") != std::string::npos;
    if (has_python2_syntax(scan_of_all(source, language)) || (mixes_tabs && is_installed(engine, "python2")))
        dialects.emplace_back("python2");
    return dialects;
}

}  // namespace

const Language& language_for(Engine& engine, const Problem& problem, const Source& source) {
    const Languages& languages = engine.toolchain.languages();
    if (!source.language.empty()) return languages.named(source.language);
    // BAPCtools' way to ask for it.
    if (std::ranges::any_of(source.files, [](const File& file) { return file.name.ends_with(".cpy"); }))
        return languages.named("cpython");
    if (problem.is_strict()) return languages.of(source.files);
    if (first_line_names(source, "python2")) return languages.named("python2");
    const Language& language = languages.of(source.files);
    const bool is_python2 =
        language.code == "python3" && may_be_python2(source) && calls_python2_builtins(scan_of_all(source, language));
    return is_python2 ? languages.named("python2") : language;
}

Build build_in_any_dialect(Engine& engine, const Problem& problem, const Source& given,
                           const std::function<Build(const Source&)>& build) {
    const auto build_in = [&](const std::string& dialect) {
        const Source source = in_dialect(given, dialect);
        Build built = build(source);
        built.language = source.language;
        return built;
    };
    const Language& language = language_for(engine, problem, given);
    // The user's languages.yaml may give submissions an older C++ than the header libraries need.
    const bool needs_newer = language.id == "cpp" &&
                             is_among(split(language.standard, '+').back(), {"98", "03", "11", "14", "17"}) &&
                             std::ranges::any_of(given.companions, is_library_header, &File::name);
    if (needs_newer) return build_in("cpp23");
    const bool has_dialects = language.id == "cpp" || language.code == "python3";
    if (!has_dialects || problem.is_strict() || !given.language.empty()) return build_in(language.id);

    // Failures are not cached, so the dialect that worked is.
    Recipe recipe("dialect", "find the dialect of " + given.path.string());
    recipe.with("the compiler", engine.toolchain.installation(language).identity + language.standard);
    for (const File& file : given.files) recipe.with(file.name, engine.store.digest(file.content));
    if (const auto known = engine.store.find(recipe);
        known && (language.id == "cpp" || is_installed(engine, known->data))) {
        Build built = build_in(known->data);
        if (built.program || built.exceeded_limit) return built;
    }
    Build first = build_in(language.id);
    if (first.program || first.exceeded_limit) return first;
    for (const std::string& dialect : other_dialects(engine, given, language, first)) {
        Build other = build_in(dialect);
        if (other.program) engine.store.put(recipe, {dialect});
        if (other.program || other.exceeded_limit) return other;
    }
    return first;
}

}  // namespace xorjudge
