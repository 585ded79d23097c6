// Converts the LaTeX of a statement to Markdown, and a Markdown statement to LaTeX for export. It knows only the
// commands that statements commonly use.
#include "formats/statement/latex.hpp"

#include <fmt/core.h>
#include <md4c.h>

#include "formats/statement/comments.hpp"
#include "formats/statement/statement.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {
namespace {

constexpr int max_group_depth = 64;

// Converts one text from left to right. The argument of a command gets a reader of its own.
class LatexReader {
public:
    explicit LatexReader(std::string_view text, int depth = 0) : rest_(text), depth_(depth) {}

    std::string read() {
        while (!rest_.empty()) step();
        return std::move(out_);
    }

private:
    bool skip(std::string_view start) {
        const bool is_there = rest_.starts_with(start);
        if (is_there) rest_.remove_prefix(start.size());
        return is_there;
    }

    std::string_view until(std::string_view end) {
        const std::string_view part = rest_.substr(0, rest_.find(end));
        rest_.remove_prefix(std::min(part.size() + end.size(), rest_.size()));
        return part;
    }

    std::string_view group(char open = '{', char close = '}') {
        if (!skip({&open, 1})) return {};
        std::size_t at = 0;
        for (int level = 1; at < rest_.size(); ++at) {
            if (rest_[at] == '\\' && at + 1 < rest_.size()) {
                ++at;
            } else {
                level += rest_[at] == open ? 1 : rest_[at] == close ? -1 : 0;
                if (level == 0) break;
            }
        }
        const std::string_view inside = rest_.substr(0, at);
        rest_.remove_prefix(std::min(at + 1, rest_.size()));
        return inside;
    }

    void drop_arguments() {
        while (rest_.starts_with('{') || rest_.starts_with('[')) rest_.starts_with('{') ? group() : group('[', ']');
    }

    std::string inner(std::string_view text) const {
        return depth_ < max_group_depth ? LatexReader(text, depth_ + 1).read() : "";
    }

    void formula(std::string_view tex, const char* fence) {
        out_.append(fence).append(join(split_words(tex), " ")).append(fence);
    }

    void begin_environment() {
        const std::string name(group());
        const std::string end = "\\end{" + name + "}";
        if (is_one_of(name, {"example", "examplewide", "figure", "wrapfigure", "tikzpicture"})) {
            until(end);
        } else if (is_verbatim_environment(name)) {
            if (!name.starts_with("verbatim")) drop_arguments();
            out_ += "\n\n" + markdown_code_block(trimmed(until(end))) + "\n";
        } else if (name.starts_with("equation") || name.starts_with("align") || name == "displaymath") {
            formula(name.starts_with("align") ? "\\begin{aligned}" + std::string(until(end)) + "\\end{aligned}"
                                              : std::string(until(end)),
                    "$$");
        } else {
            drop_arguments();
            if (is_one_of(name, {"itemize", "enumerate", "description"}) && bullets_.size() < 8)
                bullets_.emplace_back(name == "enumerate" ? "1. " : "-  ");
            out_ += is_one_of(name, {"Input", "Output", "Interaction"}) ? "\n\n## " + name + "\n\n" : "\n\n";
        }
    }

    void command() {
        static const std::map<std::string, std::string> words{{"InputFile", "\n\n## Input\n\n"},
                                                              {"OutputFile", "\n\n## Output\n\n"},
                                                              {"Interaction", "\n\n## Interaction\n\n"},
                                                              {"Scoring", "\n\n## Scoring\n\n"},
                                                              {"Note", "\n\n## Notes\n\n"},
                                                              {"Notes", "\n\n## Notes\n\n"},
                                                              {"nextsample", "\n\n{{nextsample}}\n\n"},
                                                              {"remainingsamples", "\n\n{{remainingsamples}}\n\n"},
                                                              {"ldots", "…"},
                                                              {"dots", "…"},
                                                              {"par", "\n\n"},
                                                              {"textbackslash", "\\\\"},
                                                              {"LaTeX", "LaTeX"},
                                                              {"quad", " "}};
        // The Markdown that goes before and after the argument of a command.
        static const std::map<std::string, std::pair<std::string, std::string>> wrappers{
            {"section", {"\n\n## ", "\n\n"}},
            {"subsection", {"\n\n### ", "\n\n"}},
            {"paragraph", {"\n\n**", "** "}},
            {"textbf", {"**", "**"}},
            {"emph", {"*", "*"}},
            {"textit", {"*", "*"}},
            {"footnote", {" (", ")"}}};
        const auto is_letter = [](char c) { return is_word_char(c) && !is_digit(c) && c != '_'; };
        const std::string name(rest_.begin(), std::ranges::find_if_not(rest_, is_letter));
        rest_.remove_prefix(name.size());
        if (name.empty()) return symbol();
        skip("*");
        if (name == "begin") {
            begin_environment();
        } else if (name == "end") {
            if (is_one_of(group(), {"itemize", "enumerate", "description"}) && !bullets_.empty()) bullets_.pop_back();
            out_ += "\n\n";
        } else if (name == "item" && !bullets_.empty()) {
            out_.resize(out_.find_last_not_of(" \n") + 1);
            out_ += "\n" + std::string(3 * (bullets_.size() - 1), ' ') + bullets_.back() + inner(group('[', ']'));
        } else if (name == "verb" && !rest_.empty()) {
            const std::string mark(1, rest_.front());
            skip(mark);
            out_.append("`").append(until(mark)).append("`");
        } else if (name == "texttt" || name == "t") {
            out_ += "`" + replace_all(inner(group()), "\\", "") + "`";
        } else if (const auto wrapper = wrappers.find(name); wrapper != wrappers.end()) {
            out_.append(wrapper->second.first).append(trimmed(inner(group()))).append(wrapper->second.second);
        } else if (const auto word = words.find(name); word != words.end()) {
            out_ += word->second;
        } else if (name == "href") {
            group();
        } else if (is_one_of(name, {"problemname", "illustration", "includegraphics", "vspace", "hspace", "label",
                                    "newcommand", "renewcommand", "newcolumntype", "setlength", "cline", "input"})) {
            drop_arguments();
        }
    }

    void symbol() {
        if (skip("(")) return formula(until("\\)"), "$");
        if (skip("[")) return formula(until("\\]"), "$$");
        if (rest_.empty()) return;
        const char c = rest_.front();
        rest_.remove_prefix(1);
        if (c == '\\') out_ += "  \n";
        if (std::string_view("%&#_${}").find(c) != std::string_view::npos) out_ += {'\\', c};
        if (std::string_view(" ,;\n").find(c) != std::string_view::npos) out_ += ' ';
    }

    void step() {
        if (skip("\\")) return command();
        if (skip("$$")) return formula(until("$$"), "$$");
        if (skip("$")) return formula(until("$"), "$");
        for (const auto& [from, to] : {std::pair{"``", "“"},
                                       {"''", "”"},
                                       {"`", "‘"},
                                       {"---", "—"},
                                       {"--", "–"},
                                       {"~", " "},
                                       {"&", " · "},
                                       {"{", ""},
                                       {"}", ""},
                                       {"*", "\\*"}}) {
            if (!skip(from)) continue;
            out_ += to;
            return;
        }
        // Markdown would take an indented line for code.
        const bool is_indentation = (rest_.front() == ' ' || rest_.front() == '\t') && out_.ends_with('\n');
        if (!is_indentation) out_ += rest_.front();
        rest_.remove_prefix(1);
    }

    std::string_view rest_;
    int depth_;
    std::string out_;
    Strings bullets_;
};

std::string escape_latex(std::string_view text) {
    static const std::map<char, std::string> commands{{'\\', "backslash"}, {'^', "asciicircum"}, {'~', "asciitilde"},
                                                      {'<', "less"},       {'>', "greater"},     {'|', "bar"}};
    std::string escaped;
    for (const char c : text) {
        const auto command = commands.find(c);
        if (std::string_view("#$%&_{}").find(c) != std::string_view::npos) escaped += '\\';
        escaped += command != commands.end() ? fmt::format("\\text{}{{}}", command->second) : std::string(1, c);
    }
    return escaped;
}

// Receives md4c's events, and collects the LaTeX in `out`.
struct LatexWriter {
    std::string out;
    bool is_verbatim = false;
    bool starts_row = false;
    int images = 0;  // that are open; their descriptions are left out

    void block(MD_BLOCKTYPE type, const void* detail, bool enters) {
        const auto environment = [&](const char* name) {
            out += fmt::format("\n\\{}{{{}}}\n", enters ? "begin" : "end", name);
        };
        switch (type) {
            case MD_BLOCK_P: out += enters ? "" : "\n\n"; break;
            case MD_BLOCK_H:
                out += !enters                                                     ? "}\n\n"
                       : static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level <= 2 ? "\n\\section*{"
                                                                                   : "\n\\subsection*{";
                break;
            case MD_BLOCK_UL: environment("itemize"); break;
            case MD_BLOCK_OL: environment("enumerate"); break;
            case MD_BLOCK_QUOTE: environment("quote"); break;
            case MD_BLOCK_LI: out += enters ? "\\item{} " : "\n"; break;
            case MD_BLOCK_CODE:
                is_verbatim = enters;
                out += enters ? "\\begin{verbatim}\n" : "\\end{verbatim}\n\n";
                break;
            case MD_BLOCK_TABLE:
                out += enters
                           ? "\n\\begin{tabular}{" +
                                 std::string(static_cast<const MD_BLOCK_TABLE_DETAIL*>(detail)->col_count, 'l') + "}\n"
                           : "\\end{tabular}\n\n";
                break;
            case MD_BLOCK_THEAD: out += enters ? "" : "\\hline\n"; break;
            case MD_BLOCK_TR:
                starts_row = enters;
                out += enters ? "" : " \\\\\n";
                break;
            case MD_BLOCK_TH:
            case MD_BLOCK_TD: out += enters && !std::exchange(starts_row, false) ? " & " : ""; break;
            default: break;
        }
    }

    void span(MD_SPANTYPE type, const void* detail, bool enters) {
        switch (type) {
            case MD_SPAN_EM: out += enters ? "\\emph{" : "}"; break;
            case MD_SPAN_STRONG: out += enters ? "\\textbf{" : "}"; break;
            case MD_SPAN_CODE: out += enters ? "\\texttt{" : "}"; break;
            case MD_SPAN_LATEXMATH: out += "$"; break;
            case MD_SPAN_LATEXMATH_DISPLAY: out += enters ? "\\[" : "\\]"; break;
            case MD_SPAN_IMG:
                images += enters ? 1 : -1;
                if (enters) {
                    const MD_ATTRIBUTE& file = static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src;
                    if (is_valid_name({file.text, file.size}))
                        out += fmt::format("\\includegraphics[width=0.6\\textwidth]{{{}}}",
                                           std::string_view(file.text, file.size));
                }
                break;
            default: break;
        }
    }

    void text(MD_TEXTTYPE type, std::string_view text) {
        if (images > 0) return;
        out += type == MD_TEXT_BR          ? "\\\\\n"
               : type == MD_TEXT_LATEXMATH ? std::string(text)
               : is_verbatim               ? replace_all(text, "\\end{verbatim}", "\\end {verbatim}")
                                           : escape_latex(text);
    }
};

template <auto Member, bool Enters, class Type>
int forward_to_writer(Type type, void* detail, void* writer) {
    (static_cast<LatexWriter*>(writer)->*Member)(type, detail, Enters);
    return 0;
}

}  // namespace

std::string markdown_from_latex(std::string_view latex) {
    return LatexReader(without_latex_comments(latex, StatementUse::display)).read();
}

std::string latex_from_markdown(std::string_view markdown, std::string_view title) {
    const std::string text = replace_all(replace_all(markdown, "{{nextsample}}", ""), "{{remainingsamples}}", "");
    LatexWriter writer{"\\problemname{" + escape_latex(printable_line(title)) + "}\n\n"};
    const MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML,
                           .enter_block = forward_to_writer<&LatexWriter::block, true>,
                           .leave_block = forward_to_writer<&LatexWriter::block, false>,
                           .enter_span = forward_to_writer<&LatexWriter::span, true>,
                           .leave_span = forward_to_writer<&LatexWriter::span, false>,
                           .text = [](MD_TEXTTYPE type, const char* bytes, MD_SIZE size, void* data) {
                               static_cast<LatexWriter*>(data)->text(type, {bytes, size});
                               return 0;
                           }};
    if (md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &writer) != 0)
        throw InternalError("cannot parse Markdown");
    return std::move(writer.out);
}

}  // namespace xorjudge::formats
