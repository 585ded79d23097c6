#include "formats/statement/statement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>

#include "formats/statement/comments.hpp"
#include "formats/statement/latex.hpp"
#include "formats/samples.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge {
namespace {

constexpr Bytes longest_prose = mib(1);
constexpr Bytes longest_sample_shown = kib(64);

std::string read_text(const Problem& problem, const fs::path& path) {
    const Tree tree(problem);
    if (tree.has_file(path) && tree.file(path).size() > longest_prose)
        throw BadInput({tree.locate(path)}, "this is over " + describe(longest_prose));
    std::string text = with_plain_lines(tree.text(path));
    if (path.extension() != ".tex") text = without_markdown_comments(text, StatementUse::showing);
    return substitute_constants(text, problem.constants);
}

// Library Checker's task.md holds both its languages, and @{macros}.
std::string without_task_macros(std::string_view text, const Constants& constants) {
    const bool has_english = text.find("@{lang.en}") != std::string_view::npos;
    std::string markdown;
    bool is_shown = true;
    while (!text.empty()) {
        const std::size_t open = std::min(text.find("@{"), text.size());
        if (is_shown) markdown += text.substr(0, open);
        text.remove_prefix(std::min(open + 2, text.size()));
        const std::string name(text.substr(0, text.find('}')));
        text.remove_prefix(std::min(name.size() + 1, text.size()));
        if (name.starts_with("lang.")) is_shown = name != "lang.ja" || !has_english;
        if (!is_shown) continue;
        if (constants.contains(name)) markdown += constants.at(name);
        if (name.starts_with("example.")) markdown += "{{nextsample}}";
        for (const char* heading : {"Statement", "Constraints", "Input", "Output", "Sample"}) {
            if (name == "keyword." + lowercase(heading)) markdown += heading;
        }
    }
    // Its input formats are formulas inside fences, where nothing would render them.
    std::string result;
    bool is_fenced = false;
    for (const std::string& line : split(markdown, '\n')) {
        const bool is_fence = line.starts_with("```") || line.starts_with("~~~");
        is_fenced = is_fenced != is_fence;
        result += is_fence ? "\n" : is_fenced ? "> " + line + "  \n" : line + "\n";
    }
    return result;
}

std::optional<std::string> read_prose(const Problem& problem, const std::string& folder, const std::string& stem) {
    Tree tree(problem);
    std::string chosen;
    for (const Tree::Entry& entry : tree.list(folder)) {
        const bool fits = !entry.is_folder && entry.name.starts_with(stem + ".") && entry.name.ends_with(".md");
        if (fits && (chosen.empty() || entry.name == stem + ".en.md")) chosen = entry.name;
    }
    if (chosen.empty()) return std::nullopt;
    return read_text(problem, fs::path(folder) / chosen);
}

std::string literal(std::string_view text) {
    std::string escaped;
    for (const char c : printable_line(text)) {
        if (std::string_view("\\`*_[]<>&$#~|").find(c) != std::string_view::npos) escaped += '\\';
        escaped += c;
    }
    return escaped;
}

std::string sample_text(const Problem& problem, const Case& test, std::size_t number) {
    std::string text;
    const auto add = [&](const std::string& heading, const std::string& note, const Content& content) {
        const std::string start = clipped(content.head(longest_sample_shown + kib(1)), longest_sample_shown.count);
        text += fmt::format("\n\n**{} {}**{}\n\n{}", heading, number, note, fenced(with_plain_lines(start)));
    };
    if (!test.settings->arguments.empty()) add("Arguments", "", Content::of(join(test.settings->arguments, " ")));
    for (const File& file : test.files) add("File for sample", " (" + literal(file.name) + ")", file.content);
    const CaseFiles files = displayed_files(problem, test);
    const auto add_file = [&](const char* heading, const char* extension, const char* note) {
        const auto file = files.find(extension);
        if (file != files.end() && (file->second.size().count > 0 || problem.answers_are_outputs))
            add(heading, note, file->second);
    };
    add_file("Dialogue", ".interaction", " (`<` is what you read, `>` what you print)");
    add_file("Input", ".in", "");
    add_file("Output", ".ans", "");
    return text;
}

Words sample_texts(const Problem& problem) {
    Words texts;
    for (const Case* test : samples_of(problem)) {
        std::string text = sample_text(problem, *test, texts.size() + 1);
        if (!text.empty()) texts.push_back(std::move(text));
    }
    return texts;
}

}  // namespace

std::string fenced(std::string_view text) {
    std::size_t longest = 2;
    for (std::size_t i = 0, run = 0; i < text.size(); ++i)
        longest = std::max(longest, run = text[i] == '`' ? run + 1 : 0);
    const std::string fence(longest + 1, '`');
    return fmt::format("{}\n{}{}{}\n", fence, text, text.ends_with('\n') ? "" : "\n", fence);
}

std::string substitute_latex_constants(const std::string& latex, const Constants& constants) {
    static const boost::regex command(R"(\\constant\s*\{\s*([\w.]+)\s*\})");
    return boost::regex_replace(latex, command, [&](const boost::smatch& use) {
        const auto constant = constants.find(use.str(1));
        if (constant == constants.end()) return use.str();
        // Braces keep `10^\constant{k}` and `\le\constant{k}` right.
        const char before = use[0].first == latex.begin() ? ' ' : *std::prev(use[0].first);
        return before == '^' || is_word(before) ? "{" + constant->second + "}" : constant->second;
    });
}

std::optional<std::string> statement_body(const Problem& problem) {
    if (problem.statement.empty() || problem.statement.extension() == ".pdf") return std::nullopt;
    std::string text = read_text(problem, problem.statement);
    if (problem.format == Format::library_checker) return without_task_macros(text, problem.constants);
    if (problem.statement.extension() != ".tex") return text;
    return markdown_from_latex(substitute_latex_constants(text, problem.constants));
}

std::string statement_of(const Problem& problem) {
    const auto body = statement_body(problem);
    if (!body)
        throw UsageError(fmt::format("{} has no statement in Markdown or LaTeX; look in {}", problem.id,
                                     (problem.folder / problem.statement).string()));
    const auto& time = problem.limits.time;
    std::string text =
        fmt::format("# {}\n\n{}Memory limit: {}.\n\n", literal(problem.title),
                    time ? "Time limit: " + describe(*time) + ". " : "", describe(problem.limits.memory));
    const Words samples = sample_texts(problem);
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
