// Reads statements, hints and editorials, and puts the samples into a statement.
#include "formats/statement/statement.hpp"

#include <fmt/core.h>

#include <boost/regex.hpp>

#include "formats/registry.hpp"
#include "formats/statement/comments.hpp"
#include "formats/statement/latex.hpp"
#include "problem/samples.hpp"

namespace xorjudge::formats {
namespace {

constexpr Bytes max_text_file_size = mib(1);
constexpr Bytes max_sample_size = kib(64);

std::string read_statement_file(const Problem& problem, const fs::path& path) {
    const PackageDir dir(problem);
    if (dir.has_file(path) && dir.file(path).size() > max_text_file_size)
        dir.fail(path, "this file is larger than " + describe(max_text_file_size));
    std::string text = normalize_newlines(dir.text(path));
    if (path.extension() != ".tex") text = without_markdown_comments(text, StatementUse::display);
    return substitute_constants(text, problem.constants);
}

// Reads solution/STEM.en.md, or else the first such file in another language.
std::optional<std::string> read_solution_text(const Problem& problem, const std::string& stem) {
    std::string chosen;
    for (const PackageDir::Entry& entry : PackageDir(problem).list("solution")) {
        const bool fits = !entry.is_folder && entry.name.starts_with(stem + ".") && entry.name.ends_with(".md");
        if (fits && (chosen.empty() || entry.name == stem + ".en.md")) chosen = entry.name;
    }
    if (chosen.empty()) return std::nullopt;
    return read_statement_file(problem, "solution/" + chosen);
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
        const std::string start = truncate_text(content.head(max_sample_size + kib(1)), max_sample_size.count);
        text +=
            fmt::format("\n\n**{} {}**{}\n\n", heading, number, note) + markdown_code_block(normalize_newlines(start));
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
    const auto format = std::ranges::find(package_formats(), problem.format_name, &PackageFormat::name);
    if (format != package_formats().end() && format->statement_to_markdown != nullptr)
        return format->statement_to_markdown(text, problem.constants);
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
    Strings samples;
    for (const TestCase* test : statement_order_samples(problem)) {
        std::string sample = sample_text(problem, *test, samples.size() + 1);
        if (!sample.empty()) samples.push_back(std::move(sample));
    }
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
    for (const std::string& line : split(read_solution_text(problem, "hints").value_or(""), '\n')) {
        const bool is_heading = line.starts_with("## ");
        if (is_heading || hints.empty()) hints.emplace_back();
        if (!is_heading && !line.starts_with("# ")) hints.back() += line + "\n";
    }
    std::erase_if(hints, [](const std::string& hint) { return trimmed(hint).empty(); });
    return hints;
}

std::optional<std::string> read_editorial(const Problem& problem) {
    return read_solution_text(problem, "solution");
}

}  // namespace xorjudge::formats
