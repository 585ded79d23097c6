#include "formats/prose.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/tree.hpp"

namespace xorjudge {
namespace {

constexpr Bytes longest_prose = mib(1);
constexpr Bytes longest_sample_shown = kib(64);

std::optional<std::string> read_prose(const Problem& problem, const std::string& folder, const std::string& stem) {
    Tree tree(problem.folder);
    std::string chosen;
    for (const Tree::Entry& entry : tree.list(folder)) {
        const bool fits = !entry.is_folder && entry.name.starts_with(stem + ".") && entry.name.ends_with(".md");
        if (fits && (chosen.empty() || entry.name == stem + ".en.md")) chosen = entry.name;
    }
    if (chosen.empty()) return std::nullopt;
    const Content content = tree.file(fs::path(folder) / chosen);
    if (content.size() > longest_prose) throw BadInput({content.path()}, "this is over " + describe(longest_prose));
    return substitute_constants(with_plain_lines(content.text()), problem.constants);
}

std::string literal(std::string_view text) {
    std::string escaped;
    for (const char c : printable_line(text)) {
        if (std::string_view("\\`*_[]<>&$#~|").find(c) != std::string_view::npos) escaped += '\\';
        escaped += c;
    }
    return escaped;
}

Words samples_of(const Problem& problem) {
    Tree tree(problem.folder);
    std::map<std::string, std::map<std::string, Content>> samples;  // by name, and then by extension
    for (const Case& test : problem.cases) {
        if (test.group != sample_group) continue;
        if (test.input) samples[test.name][".in"] = *test.input;
        if (test.answer) samples[test.name][".ans"] = *test.answer;
    }
    for (const Tree::Entry& entry : tree.list("data/sample")) {
        for (const auto& [suffix, role] : {std::pair{std::string(".in.statement"), ".in"},
                                           {".ans.statement", ".ans"},
                                           {".interaction", ".interaction"}}) {
            if (entry.is_folder || !entry.name.ends_with(suffix)) continue;
            samples["sample/" + entry.name.substr(0, entry.name.size() - suffix.size())][role] =
                tree.file("data/sample/" + entry.name);
        }
    }
    Words shown;
    for (const auto& [name, files] : samples) {
        const auto part = [&](const char* heading, const char* role, const char* note = "") {
            const auto file = files.find(role);
            if (file == files.end() || (file->second.size().count == 0 && !problem.answers_are_outputs))
                return std::string();
            const std::string text =
                clipped(file->second.head(longest_sample_shown + kib(1)), longest_sample_shown.count);
            return fmt::format("\n\n**{} {}**{}\n\n{}", heading, shown.size() + 1, note,
                               fenced(with_plain_lines(text)));
        };
        shown.push_back(files.contains(".interaction")
                            ? part("Dialogue", ".interaction", " (`<` is what you read, `>` what you print)")
                            : part("Input", ".in") + part("Output", ".ans"));
    }
    return shown;
}

}  // namespace

std::string fenced(std::string_view text) {
    std::size_t longest = 2;
    for (std::size_t i = 0, run = 0; i < text.size(); ++i)
        longest = std::max(longest, run = text[i] == '`' ? run + 1 : 0);
    const std::string fence(longest + 1, '`');
    return fmt::format("{}\n{}{}{}\n", fence, text, text.ends_with('\n') ? "" : "\n", fence);
}

std::string statement_of(const Problem& problem) {
    const auto body = read_prose(problem, "statement", "problem");
    if (!body)
        throw UsageError(fmt::format("{} has no statement in Markdown; look in {}", problem.id,
                                     (problem.folder / "statement").string()));
    const auto& time = problem.limits.time;
    std::string text =
        fmt::format("# {}\n\n{}Memory limit: {}.\n\n", literal(problem.title),
                    time ? "Time limit: " + describe(*time) + ". " : "", describe(problem.limits.memory));
    const Words samples = samples_of(problem);
    auto next = samples.begin();
    for (const std::string& line : split(*body, '\n')) {
        if (trimmed(line) == "{{nextsample}}") {
            if (next != samples.end()) text += *next++;
        } else if (trimmed(line) == "{{remainingsamples}}") {
            while (next != samples.end()) text += *next++;
        } else {
            text += line + "\n";
        }
    }
    while (next != samples.end()) text += *next++;
    return text;
}

Words hints_of(const Problem& problem) {
    Words hints;
    for (const std::string& line : split(read_prose(problem, "solution", "hints").value_or(""), '\n')) {
        const bool is_heading = line.starts_with("## ");
        if (is_heading || hints.empty()) hints.emplace_back();
        if (!is_heading && !line.starts_with("# ")) hints.back() += line + "\n";
    }
    std::erase_if(hints, [](const std::string& hint) { return trimmed(hint).empty(); });
    return hints;
}

std::optional<std::string> editorial_of(const Problem& problem) {
    return read_prose(problem, "solution", "solution");
}

}  // namespace xorjudge
