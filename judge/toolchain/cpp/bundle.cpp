#include "toolchain/cpp/bundle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/cpp_directives.hpp"
#include "problem/file_kinds.hpp"
#include "problem/source.hpp"

namespace xorjudge::toolchain {
namespace {

constexpr Bytes max_bundle_size = mib(16);
constexpr std::size_t max_include_depth = 64;

bool is_guarded(const std::vector<Directive>& directives, bool ends_with_code) {
    if (directives.size() < 3 || ends_with_code || directives[0].follows_code || directives[0].name != "ifndef" ||
        directives[1].name != "define" || directives[0].argument != directives[1].argument)
        return false;
    int depth = 0;
    for (const Directive& directive : directives) {
        depth += directive.name.starts_with("if") ? 1 : directive.name == "endif" ? -1 : 0;
        if (depth == 1 && directive.name.starts_with("el")) return false;
        if (depth == 0) return &directive == &directives.back();
    }
    return false;
}

bool is_pragma_once(const Directive& directive) {
    return directive.name == "pragma" && directive.argument == "once";
}

// Builds one bundle, by copying each file and inlining the headers that it can find.
class Bundler {
public:
    // Gives a file's canonical path and its content, if there is such a file.
    using Opener = std::function<std::optional<File>(const fs::path&)>;

    Bundler(std::vector<fs::path> folders, Opener open) : folders_(std::move(folders)), open_file_(std::move(open)) {}

    // A header that is met under an #if may never be compiled there, so it is inlined again later, with a guard.
    void add(const fs::path& file, bool is_conditional) {
        const auto [real, content] = *open_file_(file);
        if (included_once_.contains(real)) return;
        const std::string text = read_text(file, content);
        const Strings lines = split(text, '\n');  // and an empty one after the last newline
        const auto [directives, ends_with_code] = scan_directives(text);
        const bool has_guard = is_guarded(directives, ends_with_code);
        const bool has_pragma = std::ranges::any_of(directives, is_pragma_once);
        if ((has_guard || has_pragma) && std::ranges::count(open_, fs::path(real)) > 0) return;
        if (open_.size() >= max_include_depth)
            throw UsageError(fmt::format("{} is included over {} levels deep; does it include itself?", file.string(),
                                         max_include_depth));
        if ((has_guard || has_pragma) && !is_conditional) included_once_.insert(real);
        const bool needs_guard = has_pragma && (is_conditional || guards_.contains(real));
        if (needs_guard)
            emit(fmt::format("#ifndef BUNDLED_{0}\n#define BUNDLED_{0}",
                             guards_.emplace(real, guards_.size()).first->second),
                 {});

        open_.push_back(real);
        int depth = has_guard ? -1 : 0;
        auto directive = directives.begin();
        for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
            std::string_view rest = lines[index];
            if (directive != directives.end() && directive->line == index) {
                const Directive& here = *directive++;
                depth += here.name.starts_with("if") ? 1 : here.name == "endif" ? -1 : 0;
                const auto header = here.name == "include" ? find(file, here) : std::nullopt;
                if (header) add(*header, is_conditional || depth > 0);
                if (header || is_pragma_once(here)) {
                    rest = trimmed(rest.substr(here.end));
                    if (rest.empty()) continue;
                }
            }
            emit(rest, {real, static_cast<int>(index + 1)});
        }
        open_.pop_back();
        if (needs_guard) emit("#endif", {});
    }

    BundledSource bundle;

private:
    void emit(std::string_view lines, const Position& origin) {
        bundle.source.append(lines).append("\n");
        bundle.origins.insert(bundle.origins.end(), static_cast<std::size_t>(std::ranges::count(lines, '\n')) + 1,
                              origin);
    }

    std::string read_text(const fs::path& file, const Content& content) {
        read_ += std::max(content.size(), kib(1));
        if (read_ > max_bundle_size)
            throw UsageError(fmt::format("with {} the bundle is over {}", file.string(), describe(max_bundle_size)));
        std::string text = normalize_newlines(content.text());
        if (text.find('\0') != std::string::npos)
            throw UsageError(fmt::format("{} is not text in UTF-8", file.string()));
        return text;
    }

    std::optional<fs::path> find(const fs::path& file, const Directive& include) {
        const std::optional<std::string> header = include.included_header();
        if (!header) return std::nullopt;
        const std::string& name = *header;
        if (include.is_quoted() && open_file_(file.parent_path() / name)) return file.parent_path() / name;
        for (const fs::path& folder : folders_) {
            if (open_file_(folder / name)) return folder / name;
        }
        if (include.is_quoted() && name != "bits/stdc++.h")
            bundle.warnings.push_back(
                {Severity::warning,
                 {file, static_cast<int>(include.line + 1)},
                 fmt::format("the header {} was not found, so this line is kept as it is", name)});
        return std::nullopt;
    }

    std::vector<fs::path> folders_;
    Opener open_file_;
    std::vector<fs::path> open_;
    std::set<fs::path> included_once_;
    std::map<fs::path, std::size_t> guards_;
    Bytes read_;
};

}  // namespace

BundledSource bundle(const fs::path& file, const std::vector<fs::path>& folders) {
    if (!file_exists(file)) throw UsageError(fmt::format("there is no file '{}'", file.string()));
    if (!is_c_or_cpp_source(file) && !is_header(file))
        throw UsageError(fmt::format("{} is not C or C++; only those can be bundled", file.string()));
    Bundler bundler(folders, [&](const fs::path& path) {
        return file_exists(path) ? std::optional(File{fs::canonical(path), Content::from_file(path)}) : std::nullopt;
    });
    bundler.add(file, false);
    return std::move(bundler.bundle);
}

BundledSource bundle(const std::string& name, const Files& files) {
    Bundler bundler({""}, [&](const fs::path& path) {
        const File* file = find_file(files, path.lexically_normal().string());
        return file != nullptr ? std::optional(*file) : std::nullopt;
    });
    bundler.add(name, false);
    return std::move(bundler.bundle);
}

}  // namespace xorjudge::toolchain
