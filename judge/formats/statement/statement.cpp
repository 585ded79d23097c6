#include "formats/statement/statement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>

#include "formats/format.hpp"
#include "formats/statement/comments.hpp"
#include "formats/statement/latex.hpp"
#include "problem/package_dir.hpp"
#include "problem/samples.hpp"

namespace xorjudge::formats {
namespace {

constexpr Bytes max_text_file_size = mib(1);
constexpr Bytes max_shown_sample_size = kib(64);

std::string read_statement_file(const Problem& problem, const fs::path& path) {
    const PackageDir dir(problem);
    if (dir.has_file(path) && dir.file(path).size() > max_text_file_size)
        throw BadInput({dir.locate(path)}, "this is over " + describe(max_text_file_size));
    std::string text = normalize_newlines(dir.text(path));
    if (path.extension() != ".tex") text = without_markdown_comments(text, StatementUse::display);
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

std::optional<std::string> read_markdown_document(const Problem& problem, const std::string& folder,
                                                  const std::string& stem) {
    PackageDir dir(problem);
    std::string chosen;
    for (const PackageDir::Entry& entry : dir.list(folder)) {
        const bool fits = !entry.is_folder && entry.name.starts_with(stem + ".") && entry.name.ends_with(".md");
        if (fits && (chosen.empty() || entry.name == stem + ".en.md")) chosen = entry.name;
    }
    if (chosen.empty()) return std::nullopt;
    return read_statement_file(problem, fs::path(folder) / chosen);
}

std::string escape_markdown(std::string_view text) {
    std::string escaped;
    for (const char c : printable_line(text)) {
        if (std::string_view("\\`*_[]<>&$#~|").find(c) != std::string_view::npos) escaped += '\\';
        escaped += c;
    }
    return escaped;
}

std::string sample_text(const Problem& problem, const TestCase& test, std::size_t number) {
    std::string text;
    const auto add = [&](const std::string& heading, const std::string& note, const Content& content) {
        const std::string start =
            truncate_text(content.head(max_shown_sample_size + kib(1)), max_shown_sample_size.count);
        text +=
            fmt::format("\n\n**{} {}**{}\n\n{}", heading, number, note, markdown_code_block(normalize_newlines(start)));
    };
    if (!test.settings->arguments.empty())
        add("Arguments", "", Content::from_string(join(test.settings->arguments, " ")));
    for (const File& file : test.files) add("File for sample", " (" + escape_markdown(file.name) + ")", file.content);
    const FilesByExtension files = displayed_files(problem, test);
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

Strings sample_texts(const Problem& problem) {
    Strings texts;
    for (const TestCase* test : statement_order_samples(problem)) {
        std::string text = sample_text(problem, *test, texts.size() + 1);
        if (!text.empty()) texts.push_back(std::move(text));
    }
    return texts;
}

}  // namespace

std::string markdown_code_block(std::string_view text) {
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
        return before == '^' || is_word_char(before) ? "{" + constant->second + "}" : constant->second;
    });
}

std::optional<std::string> read_statement_body(const Problem& problem) {
    if (problem.statement.empty() || problem.statement.extension() == ".pdf") return std::nullopt;
    std::string text = read_statement_file(problem, problem.statement);
    if (format_of(problem) == Format::library_checker) return without_task_macros(text, problem.constants);
    if (problem.statement.extension() != ".tex") return text;
    return markdown_from_latex(substitute_latex_constants(text, problem.constants));
}

std::string read_full_statement(const Problem& problem) {
    const auto body = read_statement_body(problem);
    if (!body)
        throw UsageError(fmt::format("{} has no statement in Markdown or LaTeX; look in {}", problem.id,
                                     (problem.folder / problem.statement).string()));
    const auto& time = problem.limits.time;
    std::string text =
        fmt::format("# {}\n\n{}Memory limit: {}.\n\n", escape_markdown(problem.title),
                    time ? "Time limit: " + describe(*time) + ". " : "", describe(problem.limits.memory));
    const Strings samples = sample_texts(problem);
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

Strings read_hints(const Problem& problem) {
    Strings hints;
    for (const std::string& line : split(read_markdown_document(problem, "solution", "hints").value_or(""), '\n')) {
        const bool is_heading = line.starts_with("## ");
        if (is_heading || hints.empty()) hints.emplace_back();
        if (!is_heading && !line.starts_with("# ")) hints.back() += line + "\n";
    }
    std::erase_if(hints, [](const std::string& hint) { return trimmed(hint).empty(); });
    return hints;
}

std::optional<std::string> read_editorial(const Problem& problem) {
    return read_markdown_document(problem, "solution", "solution");
}

}  // namespace xorjudge::formats
