// Code in Markdown and verbatim text in LaTeX may look like a comment, so both scanners skip them.
#include "formats/statement/comments.hpp"

#include <md4c.h>

#include <algorithm>
#include <functional>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge::formats {
namespace {

// A copy of a text from which parts are removed, from left to right.
class ShortenedText {
public:
    ShortenedText(std::string_view text, StatementUse use) : text_(text), use_(use) {}

    void remove(std::size_t from, std::size_t to) {
        kept_ += text_.substr(copied_, from - copied_);
        if (use_ == StatementUse::check)
            kept_.append(static_cast<std::size_t>(std::ranges::count(text_.substr(from, to - from), '\n')), '\n');
        copied_ = to;
    }

    std::string result() const { return kept_ + std::string(text_.substr(copied_)); }

private:
    std::string_view text_;
    StatementUse use_;
    std::string kept_;
    std::size_t copied_ = 0;
};

// For each byte of a Markdown text, whether it is in a code span or a code block.
std::vector<bool> find_markdown_code(std::string_view text) {
    std::vector<bool> is_code(text.size());
    auto mark = [&](const char* piece, std::size_t size) {
        // The parser's own spaces and newlines do not point into the text.
        if (std::less<>()(piece, text.data()) || !std::less<>()(piece, text.data() + text.size())) return;
        std::fill_n(is_code.begin() + (piece - text.data()), size, true);
    };
    const auto on_text = [](MD_TEXTTYPE type, const char* piece, MD_SIZE size, void* marker) {
        if (type == MD_TEXT_CODE) (*static_cast<decltype(mark)*>(marker))(piece, size);
        return 0;
    };
    const auto ignore = [](auto, void*, void*) { return 0; };
    // HTML is recognized here, so that a backtick or a fence in a comment starts no code.
    const MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS,
                           .enter_block = ignore,
                           .leave_block = ignore,
                           .enter_span = ignore,
                           .leave_span = ignore,
                           .text = on_text};
    if (md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &mark) != 0)
        throw InternalError("cannot parse Markdown");
    return is_code;
}

// The offset after the next `mark`, or else the end of the text.
std::size_t offset_after(std::string_view text, std::string_view mark, std::size_t from) {
    const std::size_t at = text.find(mark, from);
    return at == std::string_view::npos ? text.size() : at + mark.size();
}

// Where the line starts, if only spaces come before `at` on it.
std::optional<std::size_t> start_of_indentation(std::string_view text, std::size_t at) {
    while (at > 0 && (text[at - 1] == ' ' || text[at - 1] == '\t')) --at;
    return at == 0 || text[at - 1] == '\n' ? std::optional(at) : std::nullopt;
}

// Where the next line starts, if only spaces come from `at` to there.
std::optional<std::size_t> end_of_blank_line(std::string_view text, std::size_t at) {
    at = text.find_first_not_of(" \t", at);
    return at != std::string_view::npos && text[at] == '\n' ? std::optional(at + 1) : std::nullopt;
}

// The name of the LaTeX command whose backslash is at `at`: letters, or one other character.
std::string_view command_name_at(std::string_view text, std::size_t at) {
    std::size_t end = at + 1;
    while (end < text.size() && to_lower(text[end]) >= 'a' && to_lower(text[end]) <= 'z') ++end;
    return text.substr(at + 1, std::max<std::size_t>(end - at - 1, 1));
}

// The offset after the \else or \fi that belongs to the \iffalse that ends at `at`.
std::size_t end_of_false_branch(std::string_view text, std::size_t at) {
    for (int depth = 1; depth > 0;) {
        at = text.find_first_of("\\%", at);
        if (at == std::string_view::npos) return text.size();
        if (text[at] == '%') {
            at = offset_after(text, "\n", at);
            continue;
        }
        const std::string_view name = command_name_at(text, at);
        at += 1 + name.size();
        // \iff is an arrow, and macros such as \ifthenelse{...} have no \fi.
        const bool is_macro = name == "iff" || (text.substr(at).starts_with('{') && name != "iffalse");
        if (name.starts_with("if") && !is_macro) ++depth;
        if (name == "fi" || (name == "else" && depth == 1)) --depth;
    }
    return at;
}

// The offset after the argument of a command such as \verb, whose name ends at `at`. It never passes the line's end.
std::size_t end_of_verbatim_argument(std::string_view text, std::string_view name, std::size_t at) {
    const auto skip_to = [&](char close) {
        at = std::min(text.find_first_of(std::string{close, '\n'}, at + 1), text.size());
        if (text.substr(at).starts_with(close)) ++at;
    };
    if (text.substr(at).starts_with('*')) ++at;
    if (name != "verb" && text.substr(at).starts_with('[')) skip_to(']');
    if (name == "mintinline" && text.substr(at).starts_with('{')) skip_to('}');
    if (at < text.size() && text[at] != '\n') skip_to(text[at] == '{' && name != "verb" ? '}' : text[at]);
    return at;
}

// The name in the braces at `at`. It is empty if there are no braces.
std::string environment_name_at(std::string_view text, std::size_t at) {
    const std::string_view start = trimmed(text.substr(at, 40));
    return std::string(start.starts_with('{') ? start.substr(1, start.find('}') - 1) : "");
}

}  // namespace

std::string without_markdown_comments(std::string_view text, StatementUse use) {
    const std::vector<bool> is_code = find_markdown_code(text);
    const std::size_t last_close = text.rfind("-->");
    ShortenedText shortened(text, use);
    for (std::size_t at = 0; (at = text.find_first_of("\\<", at)) != std::string_view::npos;) {
        if (is_code[at] || !text.substr(at).starts_with("<!--")) {
            const bool escapes_next = text[at] == '\\' && !is_code[at];
            at += escapes_next ? 2U : 1U;
            continue;
        }
        const auto line_start = start_of_indentation(text, at);
        // As in CommonMark, a comment that is never closed is text, unless it starts a line.
        if (!line_start && (last_close == std::string_view::npos || last_close < at + 2)) {
            ++at;
            continue;
        }
        const std::size_t end = offset_after(text, "-->", at + 2);
        const auto line_end = end_of_blank_line(text, end);
        // An empty line in its place would end a table or a paragraph.
        const bool fills_lines = line_start && line_end;
        shortened.remove(fills_lines ? *line_start : at, fills_lines ? *line_end : end);
        at = fills_lines ? *line_end : end;
    }
    return shortened.result();
}

std::string without_latex_comments(std::string_view text, StatementUse use) {
    ShortenedText shortened(text, use);
    std::size_t name_end = std::string_view::npos;  // of the last command
    std::string_view previous;
    std::string_view before_previous;
    for (std::size_t at = 0, end = 0; (at = text.find_first_of("\\%", end)) != std::string_view::npos;) {
        if (text[at] == '%') {
            end = std::min(text.find('\n', at), text.size());
            // The newline is removed too, unless it ends a command's name or a paragraph.
            if (end < text.size() && at != name_end && !end_of_blank_line(text, end + 1)) ++end;
            shortened.remove(at, end);
            continue;
        }
        const std::string_view name = command_name_at(text, at);
        end = name_end = at + 1 + name.size();
        const std::string environment = name == "begin" ? environment_name_at(text, end) : "";
        const bool is_false_branch = name == "iffalse" && before_previous != "let";
        const bool has_verbatim_argument = is_one_of(name, {"verb", "Verb", "lstinline", "mintinline", "url", "href"});
        const bool is_verbatim = has_verbatim_argument || is_verbatim_environment(environment);
        const bool is_comment = is_false_branch || environment == "comment";
        if (is_false_branch) {
            end = end_of_false_branch(text, end);
        } else if (has_verbatim_argument) {
            end = end_of_verbatim_argument(text, name, end);
        } else if (is_verbatim || is_comment) {
            end = offset_after(text, "\\end{" + environment + "}", end);
        }
        if (is_comment || (is_verbatim && use == StatementUse::check)) shortened.remove(at, end);
        before_previous = previous;
        previous = name;
    }
    return shortened.result();
}

bool is_verbatim_environment(std::string_view name) {
    return is_one_of(name, {"verbatim", "verbatim*", "Verbatim", "BVerbatim", "lstlisting", "minted"});
}

}  // namespace xorjudge::formats
