#include "toolchain/cpp/bundle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <functional>
#include "base/content.hpp"
#include "base/text.hpp"

namespace xorjudge::toolchain {
namespace {

constexpr Bytes max_bundle_size = mib(16);
constexpr std::size_t max_include_depth = 64;

struct Directive {
    std::string name;
    std::string argument;
    std::size_t line = 0;  // from 0
    std::size_t end = 0;   // of the argument, on its line
    bool follows_code = false;
};

// Follows comments and string literals from line to line, since a `#` inside one begins no directive.
class Lexer {
public:
    bool is_in_code() const { return closer_.empty(); }

    // Whether the line holds anything but comments.
    bool pass(std::string_view line) {
        bool has_code = false;
        for (std::size_t i = 0; i < line.size();) {
            if (!closer_.empty()) {
                const std::size_t end = line.find(closer_, i);
                if (end == std::string_view::npos) break;
                i = end + std::exchange(closer_, {}).size();
            } else if (line.substr(i).starts_with("//")) {
                break;
            } else if (line.substr(i).starts_with("/*")) {
                closer_ = "*/";
                i += 2;
            } else {
                has_code = has_code || !is_space(line[i]);
                i = after_token(line, i);
            }
        }
        return has_code;
    }

private:
    std::size_t after_token(std::string_view line, std::size_t i) {
        const char first = line[i++];
        if (is_digit(first)) {  // which may have apostrophes in it
            while (i < line.size() && (is_word_char(line[i]) || line[i] == '\'')) ++i;
        } else if (first == 'R' && line.substr(i).starts_with('"') && line.find('(', i) != std::string_view::npos) {
            closer_ = fmt::format("){}\"", line.substr(i + 1, line.find('(', i) - i - 1));
            i = line.find('(', i) + 1;
        } else if (first == '"' || first == '\'') {
            while (i < line.size() && line[i] != first) i += line[i] == '\\' ? 2 : 1;
            ++i;
        }
        return i;
    }

    std::string closer_;
};

std::vector<Directive> directives_in(const Strings& lines, bool& ends_with_code) {
    std::vector<Directive> directives;
    Lexer lexer;
    ends_with_code = false;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string& line = lines[index];
        const bool is_directive =
            lexer.is_in_code() && trimmed(line).starts_with('#') && (index == 0 || !lines[index - 1].ends_with('\\'));
        const bool has_code = lexer.pass(line);
        if (!is_directive) {
            ends_with_code = ends_with_code || has_code;
            continue;
        }
        std::size_t at = line.find('#') + 1;
        const auto next_word = [&] {
            while (at < line.size() && is_space(line[at])) ++at;
            const std::size_t start = at;
            if (at < line.size() && (line[at] == '"' || line[at] == '<')) {
                at = std::min(line.find(line[at] == '<' ? '>' : '"', at + 1), line.size() - 1) + 1;
            } else {
                while (at < line.size() && is_word_char(line[at])) ++at;
            }
            return line.substr(start, at - start);
        };
        directives.push_back({next_word(), next_word(), index, at, std::exchange(ends_with_code, false)});
    }
    return directives;
}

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

class Bundler {
public:
    // Gives a file's one true path and its content, if there is such a file.
    using Opener = std::function<std::optional<File>(const fs::path&)>;

    Bundler(std::vector<fs::path> folders, Opener open) : folders_(std::move(folders)), open_file_(std::move(open)) {}

    // A header that is met under an #if may never be compiled there, so it is inlined again later, with a guard.
    void add(const fs::path& file, bool is_conditional) {
        const auto [real, content] = *open_file_(file);
        if (included_once_.contains(real)) return;
        const Strings lines = read_lines(file, content);
        bool ends_with_code = false;
        const std::vector<Directive> directives = directives_in(lines, ends_with_code);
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
        for (std::size_t index = 0; index < lines.size(); ++index) {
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

    Bundle bundle;

private:
    void emit(std::string_view lines, const Position& origin) {
        bundle.source.append(lines).append("\n");
        bundle.origins.insert(bundle.origins.end(), static_cast<std::size_t>(std::ranges::count(lines, '\n')) + 1,
                              origin);
    }

    Strings read_lines(const fs::path& file, const Content& content) {
        read_ += std::max(content.size(), kib(1));
        if (read_ > max_bundle_size)
            throw UsageError(fmt::format("with {} the bundle is over {}", file.string(), describe(max_bundle_size)));
        const std::string text = normalize_newlines(content.text());
        if (text.find('\0') != std::string::npos)
            throw UsageError(fmt::format("{} is not text in UTF-8", file.string()));
        Strings lines = split(text, '\n');
        lines.pop_back();
        return lines;
    }

    std::optional<fs::path> find(const fs::path& file, const Directive& include) {
        if (include.argument.size() < 3 || is_word_char(include.argument.front())) return std::nullopt;
        const std::string name = include.argument.substr(1, include.argument.size() - 2);
        const bool is_quoted = include.argument.front() == '"';
        if (is_quoted && open_file_(file.parent_path() / name)) return file.parent_path() / name;
        for (const fs::path& folder : folders_) {
            if (open_file_(folder / name)) return folder / name;
        }
        if (is_quoted && name != "bits/stdc++.h")
            bundle.warnings.push_back({Severity::warning,
                                       {file, static_cast<int>(include.line + 1)},
                                       fmt::format("there is no {}, so this line stays", name)});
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

Bundle bundle(const fs::path& file, const std::vector<fs::path>& folders) {
    std::error_code missing;
    if (!fs::is_regular_file(file, missing)) throw UsageError(fmt::format("there is no file '{}'", file.string()));
    if (std::ranges::count(split_words(".c .cc .cpp .cxx .c++ .h .hh .hpp"), lowercase(file.extension().string())) == 0)
        throw UsageError(fmt::format("{} is not C or C++, which are all that can be bundled", file.string()));
    Bundler bundler(folders, [&](const fs::path& path) {
        return fs::is_regular_file(path, missing) ? std::optional(File{fs::canonical(path), Content::from_file(path)})
                                                  : std::nullopt;
    });
    bundler.add(file, false);
    return std::move(bundler.bundle);
}

Bundle bundle(const std::string& name, const Files& files) {
    Bundler bundler({""}, [&](const fs::path& path) {
        const File* file = find_file(files, path.lexically_normal().string());
        return file != nullptr ? std::optional(*file) : std::nullopt;
    });
    bundler.add(name, false);
    return std::move(bundler.bundle);
}

}  // namespace xorjudge::toolchain
