#include "statement/export_latex.hpp"

#include <fmt/core.h>

#include <boost/regex.hpp>

#include "formats/export/parts.hpp"
#include "problem/samples.hpp"

namespace xorjudge::statement {
namespace {

std::string escape_latex(std::string_view text) {
    std::string escaped;
    for (const char c : printable_line(text)) {
        if (c == '\\' || c == '~' || c == '^') {
            escaped += fmt::format("\\char{} ", int{c});
        } else {
            if (std::string_view("#$%&_{}").find(c) != std::string_view::npos) escaped += '\\';
            escaped += c;
        }
    }
    return escaped;
}

std::string sample_latex(const char* heading, const std::string& text) {
    return fmt::format("\n\\subsection*{{{}}}\n\\begin{{verbatim}}\n{}\\end{{verbatim}}\n", heading,
                       replace_all(normalize_newlines(text), "\\end{verbatim}", "\\end {verbatim}"));
}

}  // namespace

// The importers add the problem's samples themselves, so examples are written out only if it has none.
std::string whole_latex(const Problem& problem, const std::string& title, const Conversion& conversion) {
    static const boost::regex place(R"(^[ \t]*\\\{\\\{(?:nextsample|remainingsamples)\\\}\\\}$)");
    const bool shows_examples = statement_order_samples(problem).empty();
    std::size_t next = 0;
    const std::string body = boost::regex_replace(conversion.latex, place, [&](const boost::smatch&) {
        if (!shows_examples || next == conversion.examples.size()) return std::string();
        const OwnExample& example = conversion.examples[next++];
        return sample_latex("Sample Input", example.input) + sample_latex("Sample Output", example.output);
    });
    return fmt::format("\\problemname{{{}}}\n\n{}\n", escape_latex(title), body);
}

std::string adapt_to_problemtools(const std::string& latex, const std::string& title) {
    static const boost::regex from_yaml(R"(\\problemyamlname\b|(\\problemname)\s*\{\s*\})");
    const std::string name = escape_latex(title);
    const std::string command = "\\problemname{" + name + "}";
    const bool has_own_title = has_substring(latex, "\\problemname") || has_substring(latex, "\\documentclass");
    const auto fill_in = [&](const boost::smatch& use) { return use[1].matched ? command : name; };
    std::string start;
    for (const std::string place : {"\\nextsample", "\\remainingsamples"}) {
        if (has_substring(latex, place)) start += "\\providecommand{" + place + "}{}\n";
    }
    if (!has_own_title) start += command + "\n\n";
    return start + boost::regex_replace(latex, from_yaml, fill_in);
}

std::string hidden_samples_latex(const Problem& problem) {
    std::string latex;
    for (const TestCase* sample : statement_order_samples(problem)) {
        if (sample->input && !formats::is_hidden_sample(problem, *sample)) continue;
        FilesByExtension files = displayed_files(problem, *sample);
        // The sample interactions of these problems stay in data/sample.
        if (is_interactive(problem) || is_multi_pass(problem)) files.erase(".interaction");
        for (const auto& [extension, heading] :
             {std::pair{".in", "Sample Input"}, {".ans", "Sample Output"}, {".interaction", "Sample Interaction"}}) {
            if (files.contains(extension)) latex += sample_latex(heading, files.at(extension).text());
        }
    }
    return latex;
}

}  // namespace xorjudge::statement
