#include "engine/building.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/tree.hpp"

namespace xorjudge {
namespace {

constexpr Bytes largest_source = mib(16);  // a larger file in a program is data, and is left as it is

File with_constants(File file, const Problem& problem) {
    if (!problem.constants.empty() && file.content.size() <= largest_source) {
        file.content = Content::of(substitute_constants(file.content.text(), problem.constants));
    }
    return file;
}

Words included_names(const Content& content) {
    Words names;
    for (const std::string& line : split(without_byte_order_mark(content.head(largest_source)), '\n')) {
        const std::string_view rest = trimmed(line);
        if (!rest.starts_with('#') || !trimmed(rest.substr(1)).starts_with("include")) continue;
        const std::size_t open = rest.find_first_of("\"<");
        const std::size_t close = rest.find_first_of("\">", open + 1);
        if (open != std::string_view::npos && close != std::string_view::npos) {
            names.emplace_back(rest.substr(open + 1, close - open - 1));
        }
    }
    return names;
}

bool is_library_header(const std::string& name) {
    return name.starts_with("generators/") || name.starts_with("solutions/");
}

// The compiler sees only what is in its box, so headers are found here: in the libraries, or beside a lone file. That
// also makes exactly the headers in use part of the program's key.
Source staged(const Engine& engine, const Problem& problem, Source source) {
    for (File& file : source.files) file = with_constants(std::move(file), problem);
    const Tree package(problem.folder);
    const fs::path folder = fs::relative(fs::absolute(source.path).parent_path(), problem.folder);
    for (std::size_t i = 0; i < source.files.size() && i < 1000; ++i) {
        for (const std::string& name : included_names(source.files[i].content)) {
            const fs::path extension = fs::path(name).extension();
            const bool is_header = extension == ".h" || extension == ".hpp" || extension == ".hh";
            if (!is_header || !std::ranges::all_of(split(name, '/'), is_valid_name) ||
                find_file(source.files, name) != nullptr)
                continue;
            const fs::path in_library = engine.settings.bundled_folder / name;
            if (is_library_header(name) && fs::is_regular_file(in_library)) {
                source.files.push_back({name, Content::file(in_library)});
            } else if (package.has_file(folder / name)) {
                source.files.push_back(with_constants({name, package.file(folder / name)}, problem));
            }
        }
    }
    return source;
}

CompileLimits compile_limits(const Problem& problem) {
    return {problem.limits.compilation_time, problem.limits.compilation_memory};
}

Program required(const Source& source, const std::function<Build()>& build) {
    try {
        Build built = build();
        if (!built.program) throw BadInput({source.path}, "this does not compile:\n" + built.message);
        return std::move(*built.program);
    } catch (const UnknownLanguage& unknown) {
        throw BadInput({source.path}, fmt::format("this cannot be run: {}", unknown.what()));
    }
}

}  // namespace

bool has_scripts(const Source& source) {
    return find_file(source.files, "build") != nullptr || find_file(source.files, "run") != nullptr;
}

Program build_tool(Engine& engine, const Problem& problem, const Source& source) {
    return required(source, [&] {
        // The package's limits on compiling are meant for submissions, so here they can only give more.
        const CompileLimits limits{std::max(problem.limits.compilation_time, CompileLimits().time),
                                   std::max(problem.limits.compilation_memory, CompileLimits().memory)};
        const Source own = staged(engine, problem, source);
        return has_scripts(own) ? engine.toolchain.build_with_scripts(own, limits)
                                : engine.toolchain.build(own, {}, limits);
    });
}

bool belongs_to(const Problem& problem, const Source& source) {
    return is_within(fs::weakly_canonical(source.path), fs::canonical(problem.folder) / "submissions") ||
           std::ranges::count(problem.solvers, source.path, &Source::path) > 0 ||
           std::ranges::any_of(problem.examples, [&](const Example& e) { return e.source.path == source.path; });
}

Build build_submission(Engine& engine, const Problem& problem, const Source& source, Flavour flavour) {
    const Language& language = engine.toolchain.language_of(source);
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

    const bool is_own = belongs_to(problem, source);
    Source own = is_own ? staged(engine, problem, source) : source;
    own.language = language.id;
    if (flavour == Flavour::sanitized) return engine.toolchain.build_sanitized(own, included, compile_limits(problem));
    Build built = engine.toolchain.build(own, included, compile_limits(problem));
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

Program build_solver(Engine& engine, const Problem& problem, const Source& source) {
    return required(source, [&] { return build_submission(engine, problem, source); });
}

}  // namespace xorjudge
