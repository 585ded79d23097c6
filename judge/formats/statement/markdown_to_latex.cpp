// Converts a Markdown statement to LaTeX, for export.
#include <fmt/core.h>
#include <md4c.h>
#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/statement/latex.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {
namespace {

std::string escape_latex(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        switch (c) {
            case '\\': escaped += "\\textbackslash{}"; break;
            case '^': escaped += "\\textasciicircum{}"; break;
            case '~': escaped += "\\textasciitilde{}"; break;
            case '<': escaped += "\\textless{}"; break;
            case '>': escaped += "\\textgreater{}"; break;
            case '|': escaped += "\\textbar{}"; break;
            default: escaped.append(std::string_view("#$%&_{}").find(c) != std::string_view::npos ? "\\" : "") += c;
        }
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
                    const MD_ATTRIBUTE& source = static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src;
                    const std::string_view file(source.text, source.size);
                    if (is_valid_name(file)) out += fmt::format("\\includegraphics[width=0.6\\textwidth]{{{}}}", file);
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
