// Shows Markdown as terminal text or as HTML. For a terminal, TeX formulas are converted to Unicode text.
#include "report/markdown.hpp"

#include <fmt/core.h>
#include <md4c-html.h>
#include <md4c.h>

#include <algorithm>
#include <map>
#include <utility>

namespace xorjudge::report {
namespace {

using Replacements = std::map<std::string, std::string, std::less<>>;

// `pairs` is a list of words: a key, its replacement, the next key, and so on.
Replacements parse_replacements(std::string_view pairs) {
    Replacements table;
    const Strings words = split_words(pairs);
    for (std::size_t i = 0; i + 1 < words.size(); i += 2) table.emplace(words[i], words[i + 1]);
    return table;
}

std::string bracketed(const std::string& text) {
    const bool is_one_term = text.find_first_of(" +-/") == std::string::npos;
    return is_one_term ? text : "(" + text + ")";
}

std::string raise_or_lower(char mark, const std::string& text) {
    static const Replacements superscripts = parse_replacements(
        "0 ⁰ 1 ¹ 2 ² 3 ³ 4 ⁴ 5 ⁵ 6 ⁶ 7 ⁷ 8 ⁸ 9 ⁹ + ⁺ - ⁻ ( ⁽ ) ⁾ a ᵃ b ᵇ c ᶜ d ᵈ h ʰ i ⁱ j ʲ k ᵏ m ᵐ n ⁿ p ᵖ r ʳ s ˢ t "
        "ᵗ w ʷ x ˣ y ʸ");
    static const Replacements subscripts = parse_replacements(
        "0 ₀ 1 ₁ 2 ₂ 3 ₃ 4 ₄ 5 ₅ 6 ₆ 7 ₇ 8 ₈ 9 ₉ + ₊ - ₋ = ₌ ( ₍ ) ₎ a ₐ e ₑ h ₕ i ᵢ j ⱼ k ₖ l ₗ m ₘ n ₙ p ₚ r ᵣ s ₛ t "
        "ₜ u ᵤ v ᵥ x ₓ");
    const Replacements& table = mark == '^' ? superscripts : subscripts;
    std::string small;
    for (const char c : replace_all(text, " ", "")) {
        const auto found = table.find(std::string(1, c));
        if (found == table.end()) return mark + (display_width(text) == 1 ? text : "(" + text + ")");
        small += found->second;
    }
    return small;
}

// A recursive-descent parser for one formula. Each method consumes some TeX and returns it as Unicode.
class TexReader {
public:
    explicit TexReader(std::string_view tex) : rest_(tex) {}

    // Up to the brace that closes the group, or the end.
    std::string group() {
        std::string text;
        while (!rest_.empty() && (rest_.front() != '}' || depth_ == 0)) {
            const std::string next = item();
            if (next != " " || (!text.empty() && text.back() != ' ')) text += next;
        }
        if (!rest_.empty()) rest_.remove_prefix(1);
        return text;
    }

private:
    static constexpr int max_depth = 32;

    std::string take(std::size_t size) {
        const std::string taken(rest_.substr(0, size));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skip_spaces() {
        while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
    }

    std::string argument() {
        skip_spaces();
        return rest_.empty() ? "" : std::string(trimmed(item()));
    }

    std::string item() {
        std::string first = take(1);
        if (is_space(first[0]) || first == "~" || first == "&") return " ";
        if (depth_ >= max_depth) return first;
        ++depth_;
        std::string text = first == "{"                   ? group()
                           : first == "\\"                ? command()
                           : first == "^" || first == "_" ? raise_or_lower(first[0], argument())
                                                          : first;
        --depth_;
        return text;
    }

    std::string command() {
        static const Replacements symbols = parse_replacements(
            "oplus ⊕ bigoplus ⨁ otimes ⊗ le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > equiv ≡ "
            "approx ≈ dots … ldots … cdots ⋯ vdots ⋮ cdot · times × pm ± div ÷ ast * circ ∘ to → rightarrow → "
            "leftarrow ← gets ← mapsto ↦ implies ⇒ Rightarrow ⇒ iff ⇔ ll ≪ gg ≫ in ∈ notin ∉ subset ⊂ subseteq ⊆ "
            "cup ∪ cap ∩ setminus ∖ emptyset ∅ varnothing ∅ land ∧ wedge ∧ lor ∨ vee ∨ neg ¬ lnot ¬ mid | vert | "
            "lvert | rvert | sum Σ prod Π infty ∞ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ ell ℓ "
            "alpha α beta β gamma γ delta δ Delta Δ epsilon ε varepsilon ε lambda λ mu μ pi π sigma σ phi φ "
            "varphi φ omega ω Omega Ω Theta Θ theta θ bmod mod chi χ mod mod log log ln ln min min max max "
            "gcd gcd deg deg dim dim det det ");
        static const Strings wrappers = split_words(
            "text textrm texttt textbf textit mathrm mathtt mathbf mathit mathbb mathcal mathsf mathbin mathrel "
            "operatorname");
        static const Strings ignored_commands =
            split_words("left right big Big bigl bigr Bigl Bigr displaystyle limits !");
        static const Strings spaces{",", ";", ":", " ", "\n", "\\", "quad", "qquad"};

        const auto letters = static_cast<std::size_t>(
            std::ranges::find_if(rest_, [](char c) { return to_lower(c) < 'a' || to_lower(c) > 'z'; }) - rest_.begin());
        std::string name = take(std::max<std::size_t>(letters, 1));
        if (name == "lfloor" || name == "lceil") skip_spaces();
        if (const auto symbol = symbols.find(name); symbol != symbols.end()) return symbol->second;
        if (std::ranges::count(wrappers, name) > 0) {
            skip_spaces();
            return item();
        }
        if (std::ranges::count(ignored_commands, name) > 0) return "";
        if (std::ranges::count(spaces, name) > 0) return " ";
        if (name == "hat") return argument() + "\u0302";
        if (name == "sqrt") return "√" + bracketed(argument());
        if (name == "pmod") return "(mod " + argument() + ")";
        if (name == "binom" || name.ends_with("frac")) {
            const std::string top = argument();
            const std::string bottom = argument();
            const auto term = [](const std::string& text) {
                return display_width(text) == 1 || std::ranges::all_of(text, is_digit) ? text : "(" + text + ")";
            };
            return name == "binom" ? "C(" + top + ", " + bottom + ")" : bracketed(top) + "/" + term(bottom);
        }
        return letters == 0 ? name : "\\" + name + (rest_.starts_with('{') ? "{" + item() + "}" : "");
    }

    std::string_view rest_;
    int depth_ = 0;
};

constexpr unsigned dialect = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML;
constexpr std::size_t max_text_width = 100;
constexpr std::size_t max_margin = 24;

// A word as it is printed, and the columns that it takes without its colours.
struct Word {
    std::string text;
    std::size_t columns = 0;
};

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

}  // namespace

std::string maths_text(std::string_view tex) {
    return replace_all(replace_all(trimmed(TexReader(tex).group()), " ⌋", "⌋"), " ⌉", "⌉");
}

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
    return html;
}

}  // namespace xorjudge::report
