// A package in an older format does not say which dialect its own programs are in: which C++, or which Python.
#include <fmt/core.h>

#include "engine/prepare/build.hpp"

#include "engine/advice/advice.hpp"
#include "engine/prepare/staging.hpp"
#include "toolchain/python/python2_detection.hpp"

namespace xorjudge::engine {
namespace {

// Older compilers' headers included more of each other, so a program may leave out one that it needs.
constexpr const char* all_headers = "cpp with every header";
// On Windows the standard headers do not declare these names, so a program may have taken them for its own.
constexpr const char* without_posix_names = "cpp without POSIX's names";
constexpr const char* posix_names = "access alarm brk dup fork index j0 j1 jn link nice pause pipe rindex y0 y1 yn";

Source with_dialect(Source source, const std::string& dialect) {
    const bool has_prelude = dialect == all_headers || dialect == without_posix_names;
    source.language = has_prelude ? "cpp17" : dialect;
    if (!has_prelude) return source;
    std::string prelude = "#include <bits/stdc++.h>\n";
    for (const std::string& name : split_words(dialect == without_posix_names ? posix_names : ""))
        prelude += fmt::format("#define {0} own_{0}\n", name);
    for (File& file : source.files) {
        if (is_cpp_source(file.name))
            file.content = Content::from_string(
                fmt::format("{}#line 1\n{}", prelude, without_byte_order_mark(file.content.text())));
    }
    return source;
}

bool has_extension(const Source& source, std::string_view extension) {
    return std::ranges::any_of(source.files, [&](const File& file) { return file.name.ends_with(extension); });
}

bool shebang_names(const Source& source, std::string_view interpreter) {
    return std::ranges::any_of(source.files, [&](const File& file) {
        const std::string line = split(without_byte_order_mark(file.content.head({100})), '\n').front();
        return file.name.ends_with(".py") && line.starts_with("#!") && has_substring(line, interpreter);
    });
}

bool may_be_python2(const Source& source) {
    return !has_extension(source, ".py3") && !shebang_names(source, "python3") && !shebang_names(source, "pypy3");
}

bool is_installed(Engine& engine, const std::string& language) {
    toolchain::Toolchain& tools = engine.toolchain;
    return !catch_missing_language([&] { tools.installation(tools.languages().find_by_name(language)); });
}

// The dialects to try, in order, once the usual one has failed.
Strings fallback_dialects(Engine& engine, const Source& source, const Language& language, const BuildResult& failure) {
    if (language.id == "cpp") return {"cpp17", "cpp14", all_headers, without_posix_names, "cpp23"};
    Strings dialects;
    if (const Language* other = other_implementation(engine, language)) dialects.push_back(other->id);
    if (!may_be_python2(source)) return dialects;
    // Python 2 also allows tabs and spaces to be mixed. Any other file that Python 3 rejects simply has a mistake.
    const bool mixes_tabs = has_substring(failure.message, "TabError");
    if (toolchain::has_python2_syntax(scan_sources(source.files, language)) ||
        (mixes_tabs && is_installed(engine, "python2")))
        dialects.emplace_back("python2");
    return dialects;
}

}  // namespace

const Language& detect_jury_language(Engine& engine, const Problem& problem, const Source& source) {
    const toolchain::Languages& languages = engine.toolchain.languages();
    if (!source.language.empty()) return languages.find_by_name(source.language);
    // In BAPCtools this extension asks for CPython.
    if (has_extension(source, ".cpy")) return languages.find_by_name("cpython");
    if (!problem.leniency.guess_dialects) return languages.detect(source.files);
    if (shebang_names(source, "python2")) return languages.find_by_name("python2");
    const Language& language = languages.detect(source.files);
    const bool is_python2 = language.icpc_code == "python3" && may_be_python2(source) &&
                            toolchain::calls_python2_builtins(scan_sources(source.files, language));
    return is_python2 ? languages.find_by_name("python2") : language;
}

std::optional<std::string> why_cannot_run(Engine& engine, const Problem& problem, const Source& source) {
    return catch_missing_language(
        [&] { engine.toolchain.installation(detect_jury_language(engine, problem, source)); });
}

BuildResult build_in_any_dialect(Engine& engine, const Problem& problem, const Source& given,
                                 const std::function<BuildResult(const Source&)>& build) {
    const auto build_in = [&](const std::string& dialect) {
        const Source source = with_dialect(given, dialect);
        BuildResult built = build(source);
        built.language = source.language;
        return built;
    };
    const Language& language = detect_jury_language(engine, problem, given);
    // The user's languages.yaml may give submissions an older C++ than the header libraries need.
    const bool needs_newer = language.id == "cpp" &&
                             is_one_of(split(language.standard, '+').back(), {"98", "03", "11", "14", "17"}) &&
                             std::ranges::any_of(given.headers, is_library_header, &File::name);
    if (needs_newer) return build_in("cpp23");
    const bool has_dialects = language.id == "cpp" || language.icpc_code == "python3";
    if (!has_dialects || !problem.leniency.guess_dialects || !given.language.empty()) return build_in(language.id);

    // A failed compilation is never cached, so remember which dialect worked.
    CacheKey key("dialect", "find the dialect of " + given.path.string());
    key.with("the compiler", engine.toolchain.installation(language).identity + language.standard);
    for (const File& file : given.files) key.with(file.name, engine.cache.digest(file.content));
    if (const auto known = engine.cache.find(key);
        known && (language.id == "cpp" || is_installed(engine, known->data))) {
        BuildResult built = build_in(known->data);
        if (built.program || built.exceeded_limit) return built;
    }
    BuildResult first = build_in(language.id);
    if (first.program || first.exceeded_limit) return first;
    for (const std::string& dialect : fallback_dialects(engine, given, language, first)) {
        BuildResult other = build_in(dialect);
        if (other.program) engine.cache.put(key, {dialect});
        if (other.program || other.exceeded_limit) return other;
    }
    return first;
}

}  // namespace xorjudge::engine
