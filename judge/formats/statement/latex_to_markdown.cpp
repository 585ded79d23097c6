// Converts the LaTeX of a statement to Markdown. It knows only the commands that statements commonly use.
#include <algorithm>
#include <map>
#include "base/text.hpp"
#include "formats/statement/comments.hpp"
#include "formats/statement/latex.hpp"
#include "formats/statement/statement.hpp"

namespace xorjudge::formats {
namespace {

constexpr int max_group_depth = 64;

// The Markdown that goes before and after the argument of a command.
const std::map<std::string, std::pair<std::string, std::string>>& latex_wrappers() {
    static const std::map<std::string, std::pair<std::string, std::string>> wrappers{
        {"section", {"\n\n## ", "\n\n"}},
        {"subsection", {"\n\n### ", "\n\n"}},
        {"paragraph", {"\n\n**", "** "}},
        {"textbf", {"**", "**"}},
        {"emph", {"*", "*"}},
        {"textit", {"*", "*"}},
        {"footnote", {" (", ")"}}};
    return wrappers;
}

const std::map<std::string, std::string>& latex_words() {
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
    return words;
}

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
        } else if (const auto wrapper = latex_wrappers().find(name); wrapper != latex_wrappers().end()) {
            out_.append(wrapper->second.first).append(trimmed(inner(group()))).append(wrapper->second.second);
        } else if (const auto word = latex_words().find(name); word != latex_words().end()) {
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

}  // namespace

std::string markdown_from_latex(std::string_view latex) {
    return LatexReader(without_latex_comments(latex, StatementUse::display)).read();
}

}  // namespace xorjudge::formats
