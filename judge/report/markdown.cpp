#include "report/markdown.hpp"

#include <fmt/core.h>
#include <md4c-html.h>
#include <md4c.h>

#include <algorithm>
#include <utility>

namespace xorjudge::report {
namespace {

constexpr unsigned dialect = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML;
constexpr std::size_t max_text_width = 100;
constexpr std::size_t max_margin = 24;

// A word as it is printed, and the columns that it takes without its colours.
struct Word {
    std::string text;
    std::size_t columns = 0;
};

// A pipe in a table's cell is written with a backslash, even in code. The parser leaves that backslash in code.
std::string unescape_pipes(std::string_view code) {
    return replace_all(code, "\\|", "|");
}

// Receives the Markdown parser's callbacks, and lays the text out in lines for a terminal.
class TerminalRenderer {
public:
    explicit TerminalRenderer(const Style& style)
        : style_(style), width_(std::clamp<std::size_t>(style.width, 40, max_text_width)) {}

    void enter(MD_BLOCKTYPE type, const void* detail) {
        end_paragraph();
        if (type == MD_BLOCK_H || type == MD_BLOCK_TH) ++bold_;
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
            if (lists_.empty()) add_gap();
            lists_.push_back(type == MD_BLOCK_OL ? std::optional(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start)
                                                 : std::nullopt);
        }
        if (type == MD_BLOCK_LI) bullet_ = lists_.back() ? fmt::format("{}.", (*lists_.back())++) : "•";
        if (type == MD_BLOCK_LI || type == MD_BLOCK_QUOTE) ++depth_;
        if (type == MD_BLOCK_TR) rows_.emplace_back();
        if (type == MD_BLOCK_P || type == MD_BLOCK_H || type == MD_BLOCK_TABLE || type == MD_BLOCK_HR) add_gap();
        in_code_block_ = type == MD_BLOCK_CODE;
    }

    void leave(MD_BLOCKTYPE type, const void* /*detail*/) {
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            Word& cell = rows_.back().emplace_back();
            for (const Word& word : std::exchange(words_, {})) append(cell, word);
        }
        end_paragraph();
        if (type == MD_BLOCK_H || type == MD_BLOCK_TH) --bold_;
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) lists_.pop_back();
        if (type == MD_BLOCK_LI || type == MD_BLOCK_QUOTE) --depth_;
        if (type == MD_BLOCK_TABLE) end_table();
        if (type == MD_BLOCK_CODE) page_ += indented(std::exchange(pending_, {}), margin() + 4);
        in_code_block_ = false;
    }

    template <bool enters>
    void span(MD_SPANTYPE type, const void* detail) {
        if (type == MD_SPAN_STRONG || type == MD_SPAN_EM) bold_ += enters ? 1 : -1;
        if (type == MD_SPAN_CODE && !style_.has_colour) add("`");
        if (type == MD_SPAN_IMG) add(enters ? "[image: " : "]");
        if (type == MD_SPAN_A && !enters) {
            const MD_ATTRIBUTE& target = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
            add(" (" + std::string(target.text, target.size) + ")");
        }
        if (type == MD_SPAN_LATEXMATH && !enters) add(maths_text(std::exchange(pending_, {})));
        if (type == MD_SPAN_LATEXMATH_DISPLAY && !enters) {
            if (rows_.empty()) end_paragraph();
            add(maths_text(std::exchange(pending_, {})));
            ++depth_;
            if (rows_.empty()) end_paragraph();
            --depth_;
        }
    }

    void text(MD_TEXTTYPE type, std::string_view text) {
        if (in_code_block_ || type == MD_TEXT_LATEXMATH) {
            pending_ += text;
        } else if (type == MD_TEXT_BR && rows_.empty()) {
            end_paragraph();
        } else if (type == MD_TEXT_CODE && !rows_.empty()) {
            add(unescape_pipes(text), true);
        } else {
            add(text, type == MD_TEXT_CODE);
        }
    }

    const std::string& page() const { return page_; }

private:
    static void append(Word& line, const Word& word) {
        line.text += (line.columns > 0 ? " " : "") + word.text;
        line.columns += (line.columns > 0 ? 1 : 0) + word.columns;
    }

    std::size_t margin() const { return std::min(4 * depth_, max_margin); }

    void add_gap() {
        if (!page_.empty() && !page_.ends_with("\n\n")) page_ += '\n';
    }

    void add(std::string_view text, bool is_code = false) {
        const Strings pieces = is_code ? Strings{std::string(text)} : split(replace_all(text, "\n", " "), ' ');
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (words_.empty() || (i > 0 && words_.back().columns > 0)) words_.emplace_back();
            if (pieces[i].empty()) continue;
            const std::string shown = printable_line(pieces[i]);
            words_.back().text += is_code     ? style_.paint(Colour::yellow, shown)
                                  : bold_ > 0 ? style_.paint(Colour::bold, shown)
                                              : shown;
            words_.back().columns += display_width(shown);
        }
    }

    void end_paragraph() {
        Word line;
        const auto end_line = [&] {
            const std::string lead = bullet_.empty() ? "" : std::exchange(bullet_, {}) + " ";
            page_ += std::string(margin() - std::min(margin(), display_width(lead)), ' ') + lead +
                     std::exchange(line, {}).text + "\n";
        };
        for (const Word& word : std::exchange(words_, {})) {
            if (line.columns > 0 && margin() + line.columns + 1 + word.columns >= width_) end_line();
            if (word.columns > 0) append(line, word);
        }
        if (line.columns > 0) end_line();
    }

    void end_table() {
        std::vector<std::size_t> widths;
        for (const auto& row : rows_) {
            widths.resize(std::max(widths.size(), row.size()));
            for (std::size_t i = 0; i < row.size(); ++i)
                widths[i] = std::max(widths[i], std::min(row[i].columns, width_));
        }
        for (const auto& row : std::exchange(rows_, {})) {
            page_ += std::string(margin() + 2, ' ');
            for (std::size_t i = 0; i < row.size(); ++i) {
                const std::string padding(widths[i] - std::min(widths[i], row[i].columns) + 3, ' ');
                page_ += row[i].text + (i + 1 < row.size() ? padding : "\n");
            }
        }
    }

    const Style& style_;
    std::size_t width_;
    std::string page_;
    std::vector<Word> words_;  // of the paragraph or the cell
    std::string pending_;      // code or TeX that is not complete yet
    std::vector<std::vector<Word>> rows_;
    std::vector<std::optional<unsigned>> lists_;  // the next number of each that is numbered
    std::string bullet_;
    std::size_t depth_ = 0;
    int bold_ = 0;
    bool in_code_block_ = false;
};

// Adapts a method of the renderer to the parser's C callbacks.
template <auto method, class Type>
int call_renderer(Type type, void* detail, void* renderer) {
    (static_cast<TerminalRenderer*>(renderer)->*method)(type, detail);
    return 0;
}

int render_text(MD_TEXTTYPE type, const char* text, MD_SIZE size, void* renderer) {
    static_cast<TerminalRenderer*>(renderer)->text(type, {text, size});
    return 0;
}

// Applies `change` to each part of `html` between the two tags, which do not nest.
template <class Change>
std::string change_between(std::string_view html, std::string_view open, std::string_view close, Change change) {
    std::string changed;
    for (std::size_t start = html.find(open); start != std::string_view::npos; start = html.find(open)) {
        const std::size_t end = std::min(html.find(close, start), html.size());
        changed += html.substr(0, start);
        changed += change(html.substr(start, end - start));
        html.remove_prefix(end);
    }
    return changed += html;
}

}  // namespace

std::string markdown_text(std::string_view markdown, const Style& style) {
    const MD_PARSER parser{.flags = dialect,
                           .enter_block = call_renderer<&TerminalRenderer::enter>,
                           .leave_block = call_renderer<&TerminalRenderer::leave>,
                           .enter_span = call_renderer<&TerminalRenderer::span<true>>,
                           .leave_span = call_renderer<&TerminalRenderer::span<false>>,
                           .text = render_text};
    TerminalRenderer page(style);
    if (md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &page) != 0)
        throw InternalError("cannot parse Markdown");
    return page.page();
}

std::string markdown_html(std::string_view markdown) {
    std::string html;
    const auto append = [](const char* text, MD_SIZE size, void* data) {
        static_cast<std::string*>(data)->append(text, size);
    };
    if (md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html, dialect, 0) != 0)
        throw InternalError("cannot parse Markdown");
    return change_between(html, "<table>", "</table>", [](std::string_view table) {
        return change_between(table, "<code>", "</code>", unescape_pipes);
    });
}

std::string escape_markdown(std::string_view text) {
    std::string escaped;
    for (const char c : printable_line(text)) {
        if (std::string_view("\\`*_[]<>&$#~|").find(c) != std::string_view::npos) escaped += '\\';
        escaped += c;
    }
    return escaped;
}

std::string markdown_code_block(std::string_view text) {
    std::size_t longest = 2;
    for (std::size_t i = 0, run = 0; i < text.size(); ++i)
        longest = std::max(longest, run = text[i] == '`' ? run + 1 : 0);
    const std::string fence(longest + 1, '`');
    return fmt::format("{}\n{}{}{}\n", fence, text, text.ends_with('\n') ? "" : "\n", fence);
}

}  // namespace xorjudge::report
